import type { NumberedEvent, PendingApproval, Run } from '@ambit/contracts';
import type { OutputItem, OutputText } from '@ambit/contracts/openai';
import { itemId, type Stretch } from './ids.ts';

type Item<Type> = Extract<OutputItem, { type: Type }>;

/** One event of a response's stream, before it is numbered. */
export interface Change {
  type: string;
  output_index: number;
  item?: OutputItem;
  delta?: string;
  [field: string]: unknown;
}

interface Draft {
  id: string;
  index: number;
  text: string;
  /** How much of `text` the model's current attempt has said. Less than all of it after a reset. */
  confirmed: number;
}

const SERVER_LABEL = 'ambit';

export function outputText(text: string): OutputText {
  return { type: 'output_text', text, annotations: [], logprobs: [] };
}

function message(id: string, status: Item<'message'>['status'], content: OutputText[]): OutputItem {
  return { id, type: 'message', role: 'assistant', status, content };
}

function described({ tool, arguments: input }: PendingApproval): {
  server_label: string;
  name: string;
  arguments: string;
} {
  return { server_label: SERVER_LABEL, name: tool, arguments: JSON.stringify(input) };
}

/**
 * Folds a stretch of a Run's events into a response's output. The changes that it reports depend on the stored
 * events alone, and not on when they are read, so every reader numbers them alike.
 */
export class Output {
  /** Set once the response is over: the finished Run, or that it waits. */
  ending: Run | 'approvals' | undefined;
  /** The requests for approval that this stretch starts with, by the id of their call. */
  readonly answered = new Map<string, Item<'mcp_approval_request'>>();
  /** Whether text that was reported has been taken back. */
  retracted = false;
  readonly stretch: Stretch;
  readonly #holdsText: boolean;
  /** By output index. An abandoned message leaves a hole. */
  readonly #items: (OutputItem | undefined)[] = [];
  readonly #running = new Map<string, number>();
  #draft: Draft | undefined;
  #begun: boolean;
  #askedAt: number | undefined;
  #changes: Change[] = [];

  /** `holdsText` is for structured output, which is given whole, once it has passed its schema. */
  constructor(stretch: Stretch, holdsText: boolean) {
    this.stretch = stretch;
    this.#holdsText = holdsText;
    this.#begun = stretch.start === 0;
  }

  get items(): OutputItem[] {
    const draft = this.#draft;
    const items = draft
      ? this.#items.with(
          draft.index,
          message(draft.id, 'in_progress', [outputText(draft.text.slice(0, draft.confirmed))]),
        )
      : this.#items;
    return items.filter((item) => item !== undefined);
  }

  /** Takes the next page. The requests for approval of one step are written together, so no page parts them. */
  read(events: readonly NumberedEvent[]): Change[] {
    this.#changes = [];
    for (const event of events) {
      if (this.#askedAt !== undefined && event.type !== 'approval.requested') break;
      this.#apply(event);
    }
    if (this.#askedAt !== undefined) this.ending = 'approvals';
    return this.#changes;
  }

  #apply(event: NumberedEvent): void {
    if (event.type === 'approval.requested') return this.#ask(event.id, event.data);
    this.#begun = true;
    switch (event.type) {
      case 'output.delta':
        if (!this.#holdsText) this.#say(event.id, event.data.text);
        return;
      case 'output.reset':
        if (this.#draft) this.#draft.confirmed = 0;
        return;
      case 'tool.started':
        return this.#startCall(event.id, event.data);
      case 'tool.finished':
        return this.#finishCall(event.id, event.data);
      case 'run.finished':
        return this.#finish(event.id, event.data);
      default:
    }
  }

  /** After a reset the message goes on for as long as the model repeats itself, and is abandoned where it departs. */
  #say(eventId: number, text: string): void {
    const draft = this.#draft ?? this.#open(eventId);
    if (draft.confirmed === draft.text.length) return this.#extend(draft, text);
    const expected = draft.text.slice(draft.confirmed, draft.confirmed + text.length);
    if (text.startsWith(expected)) {
      draft.confirmed += expected.length;
      this.#extend(draft, text.slice(expected.length));
    } else {
      this.#replace(eventId, draft.text.slice(0, draft.confirmed) + text);
    }
  }

  #open(eventId: number): Draft {
    const id = itemId('msg', this.stretch, eventId);
    const draft = { id, index: this.#add(message(id, 'in_progress', [])), text: '', confirmed: 0 };
    this.#changePart(draft, 'response.content_part.added', { part: outputText('') });
    return (this.#draft = draft);
  }

  #extend(draft: Draft, delta: string): void {
    if (delta === '') return;
    draft.text += delta;
    draft.confirmed += delta.length;
    this.#changePart(draft, 'response.output_text.delta', { delta, logprobs: [] });
  }

  /** Abandons the message, if there is one, for one that starts with `text`. */
  #replace(eventId: number, text: string): void {
    const abandoned = this.#draft;
    if (abandoned) {
      this.#close({ ...abandoned, text: '' }, 'incomplete');
      this.#items[abandoned.index] = undefined;
      this.retracted = true;
    }
    if (text !== '') this.#extend(this.#open(eventId), text);
  }

  /** Ends the message, with what the model's last attempt said. */
  #settle(eventId: number, status: 'completed' | 'incomplete' = 'completed'): void {
    const draft = this.#draft;
    if (draft && draft.confirmed < draft.text.length)
      this.#replace(eventId, draft.text.slice(0, draft.confirmed));
    if (this.#draft) this.#close(this.#draft, status);
  }

  #close(draft: Draft, status: 'completed' | 'incomplete'): void {
    const part = outputText(draft.text);
    this.#changePart(draft, 'response.output_text.done', { text: draft.text, logprobs: [] });
    this.#changePart(draft, 'response.content_part.done', { part });
    this.#done(draft.index, message(draft.id, status, [part]));
    this.#draft = undefined;
  }

  #startCall(eventId: number, call: PendingApproval): void {
    this.#settle(eventId);
    // A call that is repeated after a crash stays one item.
    if (this.#running.has(call.callId)) return;
    const index = this.#add({
      id: itemId('mcp', this.stretch, eventId),
      type: 'mcp_call',
      status: 'in_progress',
      ...described(call),
      approval_request_id: this.answered.get(call.callId)?.id ?? null,
      output: null,
      error: null,
    });
    this.#running.set(call.callId, index);
  }

  #finishCall(
    eventId: number,
    { callId, outcome, result }: { callId: string; outcome: string; result: string },
  ): void {
    this.#settle(eventId);
    const index = this.#running.get(callId);
    if (index === undefined) return;
    const ended =
      outcome === 'succeeded'
        ? ({ status: 'completed', output: result } as const)
        : ({ status: 'failed', error: result } as const);
    this.#done(index, { ...(this.#items[index] as Item<'mcp_call'>), ...ended });
  }

  #ask(eventId: number, call: PendingApproval): void {
    const start = this.#begun ? (this.#askedAt ??= eventId) : this.stretch.start;
    const id = itemId('mcpr', { ...this.stretch, start }, eventId);
    const item = { id, type: 'mcp_approval_request', ...described(call) } as const;
    if (!this.#begun) return void this.answered.set(call.callId, item);
    this.#settle(eventId);
    this.#done(this.#add(item), item);
  }

  #finish(eventId: number, run: Run): void {
    const { output } = run;
    const draft = this.#draft;
    // The output is the truth: structured output loses its code fence there.
    if (output && (draft ? draft.text !== output.text : this.#holdsText)) this.#replace(eventId, output.text);
    else if (output && draft) draft.confirmed = draft.text.length;
    this.#settle(eventId, output?.finishReason === 'stop' ? 'completed' : 'incomplete');

    for (const [place, call] of (output?.toolCalls ?? []).entries()) {
      const id = itemId('fc', this.stretch, place);
      const item = { id, type: 'function_call', call_id: call.id, name: call.name } as const;
      const index = this.#add({ ...item, status: 'in_progress', arguments: '' });
      const at = { item_id: id, output_index: index };
      this.#changes.push(
        { type: 'response.function_call_arguments.delta', ...at, delta: call.arguments },
        { type: 'response.function_call_arguments.done', ...at, name: call.name, arguments: call.arguments },
      );
      this.#done(index, { ...item, status: 'completed', arguments: call.arguments });
    }
    this.ending = run;
  }

  #add(item: OutputItem): number {
    const index = this.#items.push(item) - 1;
    this.#changes.push({ type: 'response.output_item.added', output_index: index, item });
    return index;
  }

  #done(index: number, item: OutputItem): void {
    this.#items[index] = item;
    this.#changes.push({ type: 'response.output_item.done', output_index: index, item });
  }

  #changePart({ id, index }: Draft, type: string, fields: object): void {
    this.#changes.push({ type, item_id: id, output_index: index, content_index: 0, ...fields });
  }
}
