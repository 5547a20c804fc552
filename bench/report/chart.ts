import { measuresOf, type Table } from './results.ts';
import { median, rounded } from './statistics.ts';

const LABEL_WIDTH = 220;
const PANEL_WIDTH = 230;
const BAR_WIDTH = 170;
const ROW_HEIGHT = 28;
const TOP = 64;

/** The first table, with a panel for each measure: a bar to the median, and a line over the range. */
export function drawChart(tables: Record<string, Table>): string {
  const [title, table] = Object.entries(tables)[0]!;
  const rows = Object.entries(table);
  const measures = measuresOf(table);
  const width = LABEL_WIDTH + measures.length * PANEL_WIDTH;
  const height = TOP + rows.length * ROW_HEIGHT + 28;
  const middleOf = (index: number): number => TOP + (index + 0.5) * ROW_HEIGHT;

  const panels = measures.flatMap((measure, column) => {
    const left = LABEL_WIDTH + column * PANEL_WIDTH;
    const largest = Math.max(...rows.flatMap(([, cells]) => cells[measure] ?? []));
    const x = (value: number): number => left + Math.round((value / (largest || 1)) * BAR_WIDTH);
    const bars = rows.flatMap(([row, { [measure]: samples }], index) => {
      if (!samples) return [];
      const y = middleOf(index);
      const end = x(Math.max(...samples));
      const fill = row.startsWith('ambit') ? '#3b82f6' : '#b6bec9';
      return [
        `<rect x="${left}" y="${y - 9}" width="${x(median(samples)) - left}" height="18" fill="${fill}"/>`,
        `<path d="M${x(Math.min(...samples))} ${y}H${end}" stroke="#1f2937"/>`,
        text(end + 6, y, rounded(median(samples))),
      ];
    });
    return [text(left, TOP - 12, measure, 'bold'), ...bars];
  });

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img" font-family="sans-serif" font-size="13" fill="#1f2937">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    text(12, 20, title, 'bold'),
    ...rows.map(([row], index) => text(12, middleOf(index), row)),
    ...panels,
    text(12, height - 14, 'Bars are medians. Lines span the rounds.'),
    '</svg>\n',
  ].join('\n');
}

function text(x: number, y: number, content: string, weight = 'normal'): string {
  return `<text x="${x}" y="${y + 4}" font-weight="${weight}">${escaped(content)}</text>`;
}

function escaped(content: string): string {
  return content.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
