// The library matches readings of a clock. What they mean in a time zone is decided here, because its own
// handling of zones loses a firing where a change skips the last hour of a day, as in Nuuk.
import { Cron } from 'croner';
import { LRUCache } from 'lru-cache';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** How far a zone's clock is ahead of UTC at an instant. */
type OffsetAt = (ms: number) => number;

/** Not from Temporal, which some builds of Node 26 lack. */
const zones = new LRUCache<string, OffsetAt>({
  max: 1_000,
  memoMethod(timeZone) {
    const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    return (ms) => {
      const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(ms)) ?? [
        '',
        '+',
        '0',
        '0',
      ];
      return (sign === '-' ? -MINUTE_MS : MINUTE_MS) * (60 * Number(hours) + Number(minutes));
    };
  },
});

/**
 * The instants at which to fire for one reading. A pattern that follows the clock takes each time
 * that the clock shows it, which may be twice or never. Any other fires once: when the clock first
 * reaches or passes it.
 */
function instantsOf(readingMs: number, offsetAt: OffsetAt, followsClock: boolean): number[] {
  const [before, after] = [offsetAt(readingMs - DAY_MS), offsetAt(readingMs + DAY_MS)];
  const shown = [before, after]
    .map((offset) => readingMs - offset)
    .filter((ms) => ms + offsetAt(ms) === readingMs);
  if (followsClock) return shown;
  if (shown.length > 0) return shown.slice(0, 1);
  let gapEndMs = readingMs - after;
  while (gapEndMs + offsetAt(gapEndMs) < readingMs) gapEndMs += MINUTE_MS;
  return [gapEndMs];
}

function search(cron: string, timeZone: string, afterMs: number): number {
  const readings = new Cron(cron, { utcOffset: 0, mode: '5-part' });
  const nextReading = (ms: number): number => readings.nextRun(new Date(ms))?.getTime() ?? Infinity;
  const followsClock = /^\s*(@hourly|(\S+\s+)?\*)/i.test(cron);
  const offsetAt = zones.memo(timeZone);

  // When the clock is about to go back, a reading that has passed may be the next to come.
  const [now, soon] = [offsetAt(afterMs), offsetAt(afterMs + DAY_MS)];
  let bestMs = Infinity;
  for (let ms = nextReading(afterMs + Math.min(now, soon)); ms - now < bestMs; ms = nextReading(ms))
    bestMs = Math.min(bestMs, ...instantsOf(ms, offsetAt, followsClock).filter((at) => at > afterMs));
  return bestMs;
}

/** Schedules that are due together mostly ask the same question. */
const answers = new LRUCache<string, number>({ max: 1_000 });

/** Null when no date matches. Throws for what is not a cron expression. */
export function nextByCron(cron: string, timeZone: string, after: Date): Date | null {
  // Instants are whole minutes, so the answer holds for all of one.
  const minuteMs = Math.floor(after.getTime() / MINUTE_MS) * MINUTE_MS;
  const key = `${minuteMs} ${timeZone} ${cron}`;
  const ms = answers.get(key) ?? search(cron, timeZone, minuteMs);
  answers.set(key, ms);
  return ms === Infinity ? null : new Date(ms);
}
