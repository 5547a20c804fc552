// When a schedule fires. Pure: the time is always given.
import { intervalMs, invalidField, type Timing } from '@ambit/contracts';
import type { Calendar } from '@ambit/store';
import { nextByCron } from './cron.ts';

/** A firing that is later than this has been missed. */
export const GRACE_MS = 60_000;

/** RFC 3339 cannot spell a later year. */
const END_MS = Date.UTC(10_000, 0);

function next({ cron, every, at, timeZone }: Timing, after: Date, phase: Date): Date | null {
  if (cron !== undefined) return nextByCron(cron, timeZone, after);
  if (every === undefined) return new Date(at!) > after ? new Date(at!) : null;
  const everyMs = intervalMs(every);
  const passed = Math.floor((after.getTime() - phase.getTime()) / everyMs);
  const nextMs = phase.getTime() + (passed + 1) * everyMs;
  return nextMs < END_MS ? new Date(nextMs) : null;
}

function first(timing: Timing, now: Date): Date {
  if (timing.at !== undefined) {
    if (Date.parse(timing.at) < now.getTime() - GRACE_MS) throw invalidField('at', 'is in the past');
    return new Date(timing.at);
  }
  // The library would read this as a date.
  if (timing.cron?.includes(':')) throw invalidField('cron', 'is not a cron expression');
  let instant: Date | null;
  try {
    instant = next(timing, now, now);
  } catch (error) {
    throw invalidField(
      'cron',
      `is not a cron expression (${(error as Error).message.replace(/^Cron\w+: /, '')})`,
    );
  }
  if (!instant) throw invalidField('cron', 'matches no date');
  return instant;
}

export const calendar: Calendar = { first, next };
