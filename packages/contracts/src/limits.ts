/** The stated limits on what callers send. `docs/api.md` lists them. */
export const LIMITS = {
  bodyBytes: 8 * 1024 * 1024,
  bodyDepth: 64,
  bodyValues: 200_000,
  instructionsChars: 1_000_000,
  inputMessages: 10_000,
  metadataBytes: 16 * 1024,
  secretChars: 64 * 1024,
  outputChars: 4_000_000,
  schemaBytes: 256 * 1024,
  agentTools: 256,
  toolResultChars: 200_000,
  agentDepth: 5,
  runsBelowRoot: 100,
  transcriptChars: 8_000_000,
  scheduleInputBytes: 256 * 1024,
  schedules: 100_000,
  webhooks: 32,
  pageSize: 200,
  waitSeconds: 300,
  timeoutSeconds: 86_400,
} as const;

export const DEFAULT_PAGE_SIZE = 50;
export const DEFAULT_TIMEOUT_SECONDS = 900;

/** What an Agent's `limits` are when it leaves them out. */
export const DEFAULT_AGENT_LIMITS = {
  steps: 50,
  parallelToolCalls: 8,
  toolSeconds: 300,
  approvalSeconds: 7 * 86_400,
  historyChars: 200_000,
} as const;
