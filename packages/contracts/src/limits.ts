/** The stated limits on what callers send. `docs/api.md` lists them. */
export const LIMITS = {
  bodyBytes: 8 * 1024 * 1024,
  bodyDepth: 64,
  instructionsChars: 1_000_000,
  inputMessages: 10_000,
  metadataBytes: 16 * 1024,
  secretChars: 64 * 1024,
  outputChars: 4_000_000,
  pageSize: 200,
  waitSeconds: 300,
  timeoutSeconds: 86_400,
} as const;

export const DEFAULT_PAGE_SIZE = 50;
export const DEFAULT_TIMEOUT_SECONDS = 900;
