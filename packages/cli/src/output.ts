import type { Page } from '@ambit/contracts';
import { printable, printableJson, table } from './terminal.ts';

/** By heading. */
export type Columns<Item> = Record<string, (item: Item) => string | number | null | undefined>;

/** Progress and hints go to standard error, so that standard output holds the result alone. */
export function note(text: string): void {
  console.error(printable(text));
}

export function print(value: unknown, text: string, { json }: { json?: boolean }): void {
  console.log(json ? printableJson(value) : printable(text));
}

export function tableOf<Item>(items: Item[], columns: Columns<Item>): string {
  const cells = Object.values(columns);
  const rows = items.map((item) => cells.map((cell) => String(cell(item) ?? '-').replaceAll(/\s+/g, ' ')));
  return table([Object.keys(columns), ...rows]);
}

export function printPage<Item>(page: Page<Item>, columns: Columns<Item>, flags: { json?: boolean }): void {
  print(page, tableOf(page.data, columns), flags);
  if (page.nextCursor !== null && !flags.json) note(`More with --cursor ${page.nextCursor}`);
}

/** Every page of a list, as one. */
export async function printAll<Item>(
  items: AsyncIterable<Item>,
  columns: Columns<Item>,
  flags: { json?: boolean },
): Promise<void> {
  printPage({ data: await Array.fromAsync(items), nextCursor: null }, columns, flags);
}
