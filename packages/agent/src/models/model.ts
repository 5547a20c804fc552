import {
  type JsonObject,
  LIMITS,
  type Content,
  type ModelChoice,
  type ProviderSpec,
  type RunErrorCode,
  type RunOutput,
  type Usage,
} from '@ambit/contracts';
import { RunFailure } from '../run-failure.ts';

export interface ProviderAccess {
  spec: ProviderSpec;
  /** The opened API key. */
  secret: string | undefined;
}

export type Probe =
  { answered: true; serves(model: string): boolean } | { answered: false; reason: string; message: string };

export interface ToolDefinition {
  name: string;
  description?: string;
  inputSchema: JsonObject;
}

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote them: meant to be JSON, but not validated. */
  arguments: string;
  /** The Run's caller executes it, so its result comes with a later Run's input. */
  forCaller?: boolean;
  /** What the vendor needs back with this call on the next turn. Opaque JSON. */
  vendorData?: unknown;
}

/** Plain JSON, so that a history can be stored and resumed. */
export type ModelMessage =
  | { role: 'user'; content: Content }
  | { role: 'system' | 'assistant'; content: string }
  | { role: 'assistant'; content: string; toolCalls: ToolCall[]; vendorData?: unknown }
  | { role: 'tool'; callId: string; name: string; content: string; isError: boolean };

export interface ModelRequest {
  model: ModelChoice;
  messages: readonly ModelMessage[];
  tools?: readonly ToolDefinition[];
  /** Demands a call: of any tool, or of the one named. */
  toolChoice?: 'required' | { name: string };
  /** Asks for JSON of this form, where the vendor can be asked. The loop validates the answer anyway. */
  outputSchema?: JsonObject;
}

/** An answer that the model cut short has no tool calls, since any of them could be partial. */
export interface ModelAnswer extends Pick<RunOutput, 'text' | 'finishReason'> {
  toolCalls: ToolCall[];
  /** What the vendor needs back with this message, such as signed reasoning. Opaque JSON. */
  vendorData?: unknown;
}

export interface ModelCall {
  signal: AbortSignal;
  onText(text: string): void;
  /** Called at most once, before the call settles either way. */
  onUsage(usage: Usage): void;
  /** Likewise: the size of all that the model streamed, tool calls and reasoning included. */
  onStreamed?(chars: number): void;
}

export interface Model {
  /**
   * Sends exactly one request, because the caller checks authority before each. Rejects with a
   * `RunFailure`, or with the signal's reason.
   */
  generate(request: ModelRequest, call: ModelCall): Promise<ModelAnswer>;
}

/** A failure that another request may not meet. */
export class TransientFailure extends RunFailure {
  /** The least time to wait, where the server named one. */
  readonly retryAfterMs: number | undefined;

  constructor(code: RunErrorCode, message: string, retryAfterMs?: number) {
    super(code, message);
    this.retryAfterMs = retryAfterMs;
  }
}

export function outputTooLarge(): RunFailure {
  return new RunFailure(
    'output_too_large',
    `The model's answer passed the limit of ${LIMITS.outputChars} characters.`,
  );
}
