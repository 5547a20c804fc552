import { Problem, type Page, type PageQuery } from '@ambit/contracts';

/** What the key inside a cursor must look like. Anything else is refused before it reaches SQL. */
export const CURSOR_KEYS = {
  id: /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/,
  name: /^[\w.-]+$/,
  number: /^\d{1,15}$/,
} as const;

/** A page of large things ends early once it passes this size. */
export const PAGE_BYTES = 8_000_000;

/** How many of the rows make a page. There is always room for one. */
export function rowsThatFit(rows: { bytes: number }[]): number {
  let before = 0;
  return Math.max(1, rows.filter(({ bytes }) => (before += bytes) - bytes < PAGE_BYTES).length);
}

/** One list's cursors. Each names its list, so that another list refuses it. */
export class Pager<Row> {
  readonly #prefix: string;
  readonly #format: RegExp;
  readonly #keyOf: (row: Row) => string | number | bigint;

  constructor(list: string, format: RegExp, keyOf: (row: Row) => string | number | bigint) {
    this.#prefix = `${list}:`;
    this.#format = format;
    this.#keyOf = keyOf;
  }

  /** The key of the last row of the previous page. */
  after({ cursor }: PageQuery): string | undefined {
    if (cursor === undefined) return undefined;
    const text = Buffer.from(cursor, 'base64url').toString();
    const key = text.slice(this.#prefix.length);
    if (text.startsWith(this.#prefix) && this.#format.test(key)) return key;
    const message = 'is not a nextCursor of this list';
    throw new Problem('invalid_cursor', `cursor: ${message}`, { errors: [{ field: 'cursor', message }] });
  }

  /** Takes up to `limit + 1` rows: the extra one only shows that there is a next page. */
  page<Found extends Row, Item>(rows: Found[], limit: number, toItem: (row: Found) => Item): Page<Item> {
    const shown = rows.slice(0, limit);
    const last = rows.length > limit ? shown.at(-1) : undefined;
    return {
      data: shown.map(toItem),
      nextCursor: last ? Buffer.from(`${this.#prefix}${this.#keyOf(last)}`).toString('base64url') : null,
    };
  }
}
