import type { LanguageModelV4CallOptions } from '@ai-sdk/provider';
import type { Egress } from '../egress/egress.ts';
import { malformedJson } from '../models/answer.ts';
import type { Endpoint } from '../models/endpoint.ts';
import { fieldsOf, textOf } from '../models/json.ts';
import {
  type Model,
  type ModelAnswer,
  type ModelCall,
  type ModelRequest,
  TransientFailure,
} from '../models/model.ts';
import { inlineFailure } from '../models/server-error.ts';
import { sourceOf } from '../models/vendor-data.ts';
import { RunFailure } from '../run-failure.ts';
import { Images } from './images.ts';
import { continuesForeignTurn, promptOf } from './prompt.ts';
import { StreamedAnswer } from './streamed-answer.ts';
import { type Refusal, Transport } from './transport.ts';
import type { Vendor } from './vendor.ts';

/** Any of the AI SDK's providers, through `doStream`, which neither retries nor downloads. */
export class VendorModel implements Model {
  readonly #load: () => Promise<Vendor>;
  readonly #images: Images;
  #vendor: Vendor | undefined;
  #refusesSchema = false;
  #refusesSignatures = false;

  constructor(load: () => Promise<Vendor>, egress: Egress) {
    this.#load = load;
    this.#images = new Images(egress);
  }

  async generate(request: ModelRequest, call: ModelCall): Promise<ModelAnswer> {
    const vendor = (this.#vendor ??= await this.#load());
    const { endpoint } = vendor;
    const source = sourceOf(vendor.kind, endpoint, request.model.name);
    const options = await this.#options(vendor, request, source, call.signal);
    const answer = new StreamedAnswer(vendor, (text) => call.onText(text));
    using transport = new Transport(endpoint, call.signal);
    try {
      const { stream } = await vendor.languageModel(request.model.name, transport.fetch).doStream(options);
      for await (const part of stream) {
        call.signal.throwIfAborted();
        transport.sawEvent();
        // Being refused a second request is no failure: the answer stands, as one cut short.
        if (part.type === 'error' && transport.attempts === 1) throw part.error;
        answer.add(part);
      }
      if (transport.failure) throw transport.failure;
      const whole = answer.answer(source);
      // As if another model had written it, so that the rest of its turn goes without thinking too.
      return forgoesThinking(vendor, request) ? { ...whole, vendorData: undefined } : whole;
    } catch (error) {
      call.signal.throwIfAborted();
      const failure = failureOf(transport.failure ?? error, endpoint, transport.attempts > 0);
      const adapted = transport.refusal && this.#adapt(request, options, transport.refusal);
      throw adapted ? new TransientFailure(failure.code, failure.message) : failure;
    } finally {
      call.onStreamed?.(answer.streamedChars);
      if (answer.usage) call.onUsage(answer.usage);
    }
  }

  async #options(
    vendor: Vendor,
    request: ModelRequest,
    source: string,
    signal: AbortSignal,
  ): Promise<LanguageModelV4CallOptions> {
    const { model, tools = [], toolChoice, outputSchema } = request;
    const accepted = this.#refusesSignatures ? undefined : source;
    const sendsSchema =
      outputSchema && !this.#refusesSchema && (tools.length === 0 || vendor.takesSchemaWithTools);
    return {
      prompt: await promptOf(request, accepted, this.#images.resolver(vendor.fetchesImages ?? false, signal)),
      tools:
        tools.length === 0
          ? undefined
          : tools.map(({ name, description, inputSchema }) => ({
              type: 'function',
              name,
              description,
              inputSchema,
            })),
      toolChoice:
        typeof toolChoice === 'object'
          ? { type: 'tool', toolName: toolChoice.name }
          : toolChoice && { type: toolChoice },
      responseFormat: sendsSchema ? { type: 'json', name: 'output', schema: outputSchema } : undefined,
      maxOutputTokens: model.maxOutputTokens,
      temperature: model.temperature,
      topP: model.topP,
      stopSequences: model.stop?.length ? model.stop : undefined,
      seed: model.seed,
      presencePenalty: model.presencePenalty,
      frequencyPenalty: model.frequencyPenalty,
      reasoning:
        forgoesThinking(vendor, request) || (vendor.signsTurns && continuesForeignTurn(request, accepted))
          ? undefined
          : model.reasoningEffort,
      includeRawChunks: true,
      ...vendor.options?.(model),
    };
  }

  /** Leaves out something that the Run can do without, each at most once. Says whether it did. */
  #adapt({ messages }: ModelRequest, sent: LanguageModelV4CallOptions, { status, body }: Refusal): boolean {
    if (status !== 400 && status !== 422) return false;
    // A signature can lapse, as when the Provider moves to another account.
    if (
      !this.#refusesSignatures &&
      /signature/i.test(body) &&
      messages.some((message) => 'vendorData' in message)
    ) {
      this.#refusesSignatures = true;
    } else if (sent.responseFormat) {
      this.#refusesSchema = true;
    } else {
      return false;
    }
    return true;
  }
}

/** Claude cannot both think and be made to call a tool. The call is what the caller relies on. */
function forgoesThinking({ signsTurns = false }: Vendor, { toolChoice, model }: ModelRequest): boolean {
  return signsTurns && toolChoice !== undefined && model.reasoningEffort !== undefined;
}

/** The packages' errors hold the request and the response, so none is passed on as it is. */
function failureOf(error: unknown, endpoint: Endpoint, wasSent: boolean): RunFailure {
  if (error instanceof RunFailure) return error;
  const { message, statusCode, code, type } = fieldsOf(error);
  if (!wasSent) {
    return new RunFailure(
      'model_rejected',
      `The Provider cannot take this request: ${endpoint.redact(textOf(message))}`,
    );
  }
  // An error that the vendor reported is a plain object or has a status. The rest are failures to parse.
  if (error instanceof Error && statusCode === undefined) return malformedJson();
  return inlineFailure(
    endpoint,
    JSON.stringify({
      message,
      code: statusCode,
      type: typeof code === 'string' && code !== '' ? code : type,
    }),
  );
}
