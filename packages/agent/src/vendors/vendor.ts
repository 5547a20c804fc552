import type { LanguageModelV4, LanguageModelV4CallOptions } from '@ai-sdk/provider';
import type { ModelChoice, ProviderSpec, Usage } from '@ambit/contracts';
import type { Endpoint } from '../models/endpoint.ts';
import type { Probe } from '../models/model.ts';

type VendorKind = Exclude<ProviderSpec['kind'], 'echo' | 'openai-compatible'>;
export type VendorSpec<Kind extends VendorKind = VendorKind> = Extract<ProviderSpec, { kind: Kind }>;

/** What sets one of the AI SDK's providers apart from the others. */
export interface Vendor {
  kind: VendorKind;
  endpoint: Endpoint;
  /** Must give the package every setting that it would otherwise look for in the worker's environment. */
  languageModel(name: string, fetch: typeof globalThis.fetch): LanguageModelV4;
  probe(signal: AbortSignal): Promise<Probe>;
  /** Replaces call options where the package's own mapping does not suit. */
  options?(model: ModelChoice): Partial<LanguageModelV4CallOptions>;
  /** The usage in one raw event. The packages report none for a stream that does not reach its end. */
  usageIn?(event: unknown): Usage | undefined;
  /** The vendor fetches an image's URL itself. For the others the worker does. */
  fetchesImages?: boolean;
  /** A response format leaves the model free to call tools. */
  takesSchemaWithTools?: boolean;
  /** With thinking on, the vendor refuses to continue a turn that does not open with its own thinking. */
  signsTurns?: boolean;
  /** Usage is the stream's last event, so a stream without it was cut. */
  endsWithUsage?: boolean;
}
