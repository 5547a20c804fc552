import type { ReactNode } from 'react';

const RELATIVE = new Intl.RelativeTimeFormat('en', { style: 'short' });
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function When({ at }: { at: string | null }): ReactNode {
  if (at === null) return '—';
  const aheadMs = Date.parse(at) - Date.now();
  const unit = UNITS.find(([, ms]) => Math.abs(aheadMs) >= ms);
  const near = aheadMs > 5000 ? 'within a minute' : 'just now';
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {unit ? RELATIVE.format(Math.round(aheadMs / unit[1]), unit[0]) : near}
    </time>
  );
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.max(Math.round(ms), 0)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 3_600_000 ? `${(ms / 60_000).toFixed(1)} min` : `${(ms / 3_600_000).toFixed(1)} h`;
}

export function between(from: string | null, to: string | null): string | null {
  return from === null || to === null ? null : duration(Date.parse(to) - Date.parse(from));
}

export function count(value: number): string {
  return value.toLocaleString('en');
}

/** Ids begin with a time, so it is their ends that differ. */
export function shortId(id: string): string {
  return id.slice(-8);
}
