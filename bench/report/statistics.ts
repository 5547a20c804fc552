/** Interpolates between the two nearest samples. */
export function percentile(samples: number[], percent: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const rank = ((sorted.length - 1) * percent) / 100;
  const below = sorted[Math.floor(rank)]!;
  return below + (sorted[Math.ceil(rank)]! - below) * (rank % 1);
}

export function median(samples: number[]): number {
  return percentile(samples, 50);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Of the least-squares line through the points. */
export function slope(points: [x: number, y: number][]): number {
  const meanX = sum(points.map(([x]) => x)) / points.length;
  return sum(points.map(([x, y]) => (x - meanX) * y)) / sum(points.map(([x]) => (x - meanX) ** 2));
}

export function rounded(value: number): string {
  return value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2);
}
