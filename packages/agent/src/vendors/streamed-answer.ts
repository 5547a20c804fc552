import type {
  LanguageModelV4FinishReason,
  LanguageModelV4StreamPart,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider';
import { LIMITS, type Usage } from '@ambit/contracts';
import { brokenOff, checkRoomForCall, distinctCalls, endedEarly, tokenCount } from '../models/answer.ts';
import { type ModelAnswer, outputTooLarge, type ToolCall } from '../models/model.ts';
import { tagged } from '../models/vendor-data.ts';
import type { Vendor } from './vendor.ts';

/** One piece of an answer, with whatever the vendor attached to it. A call's own fields are not repeated here. */
export interface Block {
  type: 'text' | 'reasoning' | 'tool-call';
  text: string;
  providerOptions?: SharedV4ProviderMetadata;
}

/** What an empty block counts towards the output limit, so that their number is bounded too. */
const BLOCK_CHARS = 32;

/** One answer, put together from the parts of a package's stream. */
export class StreamedAnswer {
  usage: Usage | undefined;
  readonly #vendor: Vendor;
  readonly #onText: (text: string) => void;
  readonly #blocks: Block[] = [];
  readonly #open = new Map<string, Block>();
  readonly #calls: ToolCall[] = [];
  #finishReason: LanguageModelV4FinishReason | undefined;
  #chars = 0;
  /** Arguments arrive twice, in pieces and then whole. */
  #argumentChars = { streamed: 0, whole: 0 };

  constructor(vendor: Vendor, onText: (text: string) => void) {
    this.#vendor = vendor;
    this.#onText = onText;
  }

  add(part: LanguageModelV4StreamPart): void {
    switch (part.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
        this.#extend('text', part);
        break;
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end':
        this.#extend('reasoning', part);
        break;
      case 'tool-input-start':
        this.#chars += BLOCK_CHARS;
        break;
      case 'tool-input-delta':
        this.#argumentChars.streamed += part.delta.length;
        break;
      case 'tool-call':
        checkRoomForCall(this.#calls);
        this.#calls.push({ id: part.toolCallId, name: part.toolName, arguments: part.input || '{}' });
        this.#argumentChars.whole += part.toolCallId.length + part.toolName.length + part.input.length;
        this.#attach(this.#start('tool-call'), part.providerMetadata);
        break;
      case 'raw':
        this.usage = this.#vendor.usageIn?.(part.rawValue) ?? this.usage;
        break;
      case 'finish': {
        // The totals include tokens read from and written to a cache, and thinking.
        const inputTokens = tokenCount(part.usage.inputTokens.total);
        const outputTokens = tokenCount(part.usage.outputTokens.total);
        if (inputTokens + outputTokens > 0) this.usage = { inputTokens, outputTokens };
        this.#finishReason = part.finishReason;
        break;
      }
      default:
    }
    const { streamed, whole } = this.#argumentChars;
    if (this.#chars + Math.max(streamed, whole) > LIMITS.outputChars) throw outputTooLarge();
    if (part.type === 'text-delta' && part.delta !== '') this.#onText(part.delta);
  }

  get streamedChars(): number {
    const { streamed, whole } = this.#argumentChars;
    return this.#blocks.reduce((sum, block) => sum + block.text.length, Math.max(streamed, whole));
  }

  answer(source: string): ModelAnswer {
    const finishReason = this.#meaningOfFinish();
    const isWhole = finishReason === 'stop';
    const text = this.#blocks.map((block) => (block.type === 'text' ? block.text : '')).join('');
    const answer: ModelAnswer = { text, toolCalls: isWhole ? distinctCalls(this.#calls) : [], finishReason };
    if (isWhole && this.#blocks.some((block) => block.type === 'tool-call' || block.providerOptions)) {
      answer.vendorData = tagged(source, this.#blocks);
    }
    return answer;
  }

  #meaningOfFinish(): ModelAnswer['finishReason'] {
    const { unified, raw } = this.#finishReason ?? {};
    if (raw === undefined || (this.#vendor.endsWithUsage && !this.usage)) throw endedEarly();
    if (unified === 'stop' || unified === 'tool-calls') return 'stop';
    if (unified === 'length' || raw === 'model_context_window_exceeded') return 'length';
    if (unified === 'content-filter') return 'content_filter';
    throw brokenOff(this.#vendor.endpoint.redact(raw));
  }

  #extend(
    type: Block['type'],
    part: { type: string; id: string; delta?: string; providerMetadata?: SharedV4ProviderMetadata },
  ): void {
    const key = `${type} ${part.id}`;
    const block = this.#open.get(key) ?? this.#start(type);
    if (part.type.endsWith('-end')) this.#open.delete(key);
    else this.#open.set(key, block);
    block.text += part.delta ?? '';
    this.#chars += part.delta?.length ?? 0;
    this.#attach(block, part.providerMetadata);
  }

  #start(type: Block['type']): Block {
    const block = { type, text: '' };
    this.#blocks.push(block);
    this.#chars += BLOCK_CHARS;
    return block;
  }

  #attach(block: Block, metadata: SharedV4ProviderMetadata | undefined): void {
    if (metadata === undefined) return;
    block.providerOptions = metadata;
    this.#chars += JSON.stringify(metadata).length;
  }
}
