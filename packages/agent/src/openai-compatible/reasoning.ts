import { type Fields, fieldsOf, itemsOf, textOf } from '../models/json.ts';

/** The kinds of `reasoning_details` that arrive in pieces, and the field that grows. */
const GROWING_FIELDS = new Map<unknown, string>([
  ['reasoning.text', 'text'],
  ['reasoning.summary', 'summary'],
]);

/** The reasoning that a server wants back: `reasoning_content` (DeepSeek, Kimi) or `reasoning_details` (OpenRouter). */
export class Reasoning {
  /** The size of everything held, which counts towards the output limit. */
  chars = 0;
  #content = '';
  readonly #details: Record<string, unknown>[] = [];

  add({ reasoning_content, reasoning_details }: Fields): void {
    this.#content += textOf(reasoning_content);
    this.chars += textOf(reasoning_content).length;
    for (const detail of itemsOf(reasoning_details)) this.#addDetail(fieldsOf(detail));
  }

  /** As they go on the assistant's message. */
  fields(): Fields {
    return {
      ...(this.#content !== '' && { reasoning_content: this.#content }),
      ...(this.#details.length > 0 && { reasoning_details: this.#details }),
    };
  }

  /** A signature covers a whole block and ends it, so the pieces before it are joined. */
  #addDetail(detail: Fields): void {
    const last = this.#details.at(-1);
    const field = GROWING_FIELDS.get(detail.type);
    if (last && field && last.type === detail.type && last.index === detail.index && !last.signature) {
      last[field] = textOf(last[field]) + textOf(detail[field]);
      if (detail.signature) last.signature = textOf(detail.signature);
      this.chars += textOf(detail[field]).length + textOf(detail.signature).length;
    } else {
      this.#details.push({ ...detail });
      this.chars += JSON.stringify(detail).length;
    }
  }
}
