// When a schedule fires. Pure: the time is always given.
import { invalidField, type Timing } from '@ambit/contracts';
import type { Calendar } from '@ambit/store';
import { nextByCron } from './cron.ts';

/** A firing that is later than this has been missed. */
export const GRACE_MS = 60_000;

const UNIT_MS: Record<string, number> = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function next({ cron, every, at, timeZone }: Timing, after: Date, phase: Date): Date | null {
  if (cron !== undefined) return nextByCron(cron, timeZone, after);
  if (every === undefined) return new Date(at!) > after ? new Date(at!) : null;
  const everyMs = Number.parseInt(every) * UNIT_MS[every.at(-1)!]!;
  const passed = Math.floor((after.getTime() - phase.getTime()) / everyMs);
  return new Date(phase.getTime() + (passed + 1) * everyMs);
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
