type Mcp = typeof import('./index.ts');

let loaded: Promise<Mcp> | undefined;

/** The SDK is large, so a worker loads it only when it first meets a tool server. */
export function loadMcp(): Promise<Mcp> {
  return (loaded ??= import('./index.ts'));
}
