import type { JsonObject } from '@ambit/contracts';
import type { ToolDefinition } from '../models/model.ts';

export type ToolAnswer =
  /** The tool answered, or certainly did not act. */
  | { outcome: 'answered'; content: string; isError: boolean }
  /** The call was sent and no answer came, so it may have taken effect. */
  | { outcome: 'unknown'; message: string }
  /** The work goes on elsewhere. The Run is parked, and the call is made again when it resumes. */
  | { outcome: 'pending' };

export interface ToolInvocation {
  /** The same whenever this call is repeated, and unique among all Runs. */
  id: string;
  arguments: JsonObject;
  /** An abort stops the call at once, and it rejects with the signal's reason. */
  signal: AbortSignal;
  timeoutMs: number;
  /** Awaited immediately before each request that is not the call itself, such as a handshake. A rejection propagates. */
  checkAuthority(): Promise<void>;
  /** Awaited immediately before the call is sent: checks authority and records the start. A rejection propagates. */
  begin(): Promise<void>;
}

export interface Tool {
  definition: ToolDefinition;
  approval: boolean;
  retrySafe: boolean;
  invoke(invocation: ToolInvocation): Promise<ToolAnswer>;
}
