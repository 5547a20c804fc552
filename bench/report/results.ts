import { median, rounded } from './statistics.ts';

/** Row, then measure, then one sample for each round. */
export type Table = Record<string, Record<string, number[]>>;

export class Results {
  /** By title. The chart shows the first. */
  readonly tables: Record<string, Table> = {};

  add(title: string, row: string, sample: Record<string, number>): void {
    const cells = ((this.tables[title] ??= {})[row] ??= {});
    for (const [measure, value] of Object.entries(sample)) (cells[measure] ??= []).push(value);
  }

  /** A cell of several samples reads "median (lowest–highest)". */
  format(): string {
    return Object.entries(this.tables)
      .map(([title, table]) => `\n${title}\n${formatTable(table)}\n`)
      .join('');
  }
}

export function measuresOf(table: Table): string[] {
  return [...new Set(Object.values(table).flatMap((cells) => Object.keys(cells)))];
}

function formatTable(table: Table): string {
  const measures = measuresOf(table);
  const head = ['', ...measures];
  const lines = [
    head,
    ...Object.entries(table).map(([row, cells]) => [row, ...measures.map((name) => formatCell(cells[name]))]),
  ];
  const widths = head.map((_, column) => Math.max(...lines.map((line) => line[column]!.length)));
  return lines
    .map((line) => `  ${line.map((cell, column) => cell.padEnd(widths[column]!)).join('   ')}`.trimEnd())
    .join('\n');
}

function formatCell(samples: number[] | undefined): string {
  if (!samples) return '-';
  const range = ` (${rounded(Math.min(...samples))}–${rounded(Math.max(...samples))})`;
  return rounded(median(samples)) + (samples.length > 1 ? range : '');
}
