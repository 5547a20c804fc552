import { checkRoomForCall, distinctCalls } from '../models/answer.ts';
import type { ToolCall } from '../models/model.ts';
import { fieldsOf, textOf } from '../models/json.ts';
import { tagged } from '../models/vendor-data.ts';

/** Puts tool calls together from deltas whose `index` or `id` may be missing, empty or reused. */
export class ToolCallAssembly {
  /** The size of everything held, which counts towards the output limit. */
  chars = 0;
  readonly #calls: ToolCall[] = [];
  readonly #byIndex = new Map<number, ToolCall>();
  readonly #source: string;
  #latest: ToolCall | undefined;

  constructor(source: string) {
    this.#source = source;
  }

  add(delta: unknown): void {
    const fields = fieldsOf(delta);
    const { name, arguments: fragment } = fieldsOf(fields.function);
    const index = typeof fields.index === 'number' ? fields.index : undefined;
    const id = textOf(fields.id);
    const text =
      typeof fragment === 'object' && fragment !== null ? JSON.stringify(fragment) : textOf(fragment);

    const call = this.#continued(index, id, textOf(name), text) ?? this.#start(index);
    const before = sizeOf(call);
    call.id ||= id;
    call.name ||= textOf(name);
    call.arguments += text;
    this.chars += sizeOf(call) - before;
    if (fields.extra_content != null) {
      call.vendorData = tagged(this.#source, fields.extra_content);
      this.chars += JSON.stringify(call.vendorData).length;
    }
    this.#latest = call;
  }

  calls(): ToolCall[] {
    return distinctCalls(this.#calls);
  }

  /** The call that a delta adds to, unless it starts a new one. */
  #continued(index: number | undefined, id: string, name: string, text: string): ToolCall | undefined {
    const call = index === undefined ? this.#latest : this.#byIndex.get(index);
    if (call === undefined) return undefined;
    if (id !== '' && call.id !== '') {
      if (id === call.id) return call;
      // With no name, an unknown id cannot start a call: some servers make one up for each delta.
      return this.#calls.find((other) => other.id === id) ?? (name === '' ? call : undefined);
    }
    // With no id to go by, a second name starts a call, unless it only repeats itself mid-arguments.
    if (name === '' || call.name === '') return call;
    const repeated =
      index !== undefined && name === call.name && !(text.startsWith('{') && call.arguments.endsWith('}'));
    return repeated ? call : undefined;
  }

  #start(index: number | undefined): ToolCall {
    checkRoomForCall(this.#calls);
    const call = { id: '', name: '', arguments: '' };
    this.#calls.push(call);
    if (index !== undefined) this.#byIndex.set(index, call);
    return call;
  }
}

function sizeOf(call: ToolCall): number {
  return call.id.length + call.name.length + call.arguments.length;
}
