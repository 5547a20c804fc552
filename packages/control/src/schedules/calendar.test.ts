import * as fc from 'fast-check';
import { calendar } from './calendar.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

function between(cron: string, timeZone: string, fromMs: number, toMs: number): string[] {
  const instants = [];
  for (let at = new Date(fromMs); ;) {
    const next = calendar.next({ cron, timeZone }, at, at)!;
    if (next <= at) throw new Error(`${next.toISOString()} is not after ${at.toISOString()}`);
    if (+next > toMs) return instants;
    instants.push((at = next).toISOString());
  }
}

describe('America/New_York', () => {
  const during = (cron: string, from: string, to: string) =>
    between(cron, 'America/New_York', Date.parse(from), Date.parse(to)).map((at) => at.slice(11, 16));

  test('a daily time that the spring skips fires once, when the gap ends', () => {
    expect(during('30 2 * * *', '2027-03-14T05:00Z', '2027-03-15T04:00Z')).toEqual(['07:00']);
  });

  test('a daily time that the autumn repeats fires once, wherever the search starts', () => {
    expect(during('30 1 * * *', '2027-11-07T04:00Z', '2027-11-08T05:00Z')).toEqual(['05:30']);
    expect(during('30 1 * * *', '2027-11-07T06:10Z', '2027-11-08T05:00Z')).toEqual([]);
  });

  test('a frequent one runs through both 01:00 hours', () => {
    expect(during('*/15 * * * *', '2027-11-07T04:50Z', '2027-11-07T07:00Z').join(' ')).toBe(
      '05:00 05:15 05:30 05:45 06:00 06:15 06:30 06:45 07:00',
    );
  });
});

/** The zone's wall clock at an instant, as if it were UTC. */
function wallClock(timeZone: string): (ms: number) => number {
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return (ms) => Date.parse(`${format.format(ms).replace(' ', 'T')}Z`);
}

test('around every kind of clock change, instants are those of a walk through the quarter hours', async () => {
  const odd = [
    'Australia/Lord_Howe',
    'Antarctica/Troll',
    'America/Santiago',
    'America/Havana',
    'Pacific/Chatham',
    'Africa/Casablanca',
    'Africa/Cairo',
    'America/Nuuk',
    'Europe/Dublin',
    'America/St_Johns',
    'Asia/Beirut',
  ];
  const zones = fc.oneof(fc.constantFrom(...odd), fc.constantFrom(...Intl.supportedValuesOf('timeZone')));
  const hours = fc.option(fc.constantFrom(0, 1, 2, 3, 12, 23));
  const minutes = fc.constantFrom(0, 15, 30, 45);
  const stepMs = 15 * MINUTE_MS;

  await fc.assert(
    fc.asyncProperty(
      zones,
      fc.nat(730),
      hours,
      minutes,
      fc.nat(2 * DAY_MS),
      async (zone, day, hour, minute, skipMs) => {
        const wall = wallClock(zone);
        let fromMs = Date.UTC(2027, 0, 1 + day);
        for (let n = 0; n < 365 && wall(fromMs + 2 * DAY_MS) - wall(fromMs) === 2 * DAY_MS; n++)
          fromMs += DAY_MS;
        const toMs = fromMs + 3 * DAY_MS;
        const matches = (ms: number) =>
          new Date(ms).getUTCMinutes() === minute && (hour === null || new Date(ms).getUTCHours() === hour);

        // An hourly schedule follows the clock. A daily one fires when the clock first reaches or passes its time.
        const expected: number[] = [];
        for (let ms = fromMs + stepMs, reached = wall(fromMs); ms <= toMs; ms += stepMs) {
          const now = wall(ms);
          let passed = false;
          while (reached < now) passed = matches((reached += stepMs)) || passed;
          if (hour === null ? matches(now) : passed) expected.push(ms);
        }
        const cron = `${minute} ${hour ?? '*'} * * *`;
        for (const startMs of [fromMs, fromMs + skipMs]) {
          const later = expected.filter((ms) => ms > startMs).map((ms) => new Date(ms).toISOString());
          expect(between(cron, zone, startMs, toMs)).toEqual(later);
        }
      },
    ),
    { seed: 7, numRuns: 200, examples: [['America/Nuuk', 0, 23, 0, 0]] },
  );
});

test('an interval keeps its phase, however late it is asked', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 99_999 }), fc.integer(), async (seconds, lateMs) => {
      const phase = new Date('2027-01-01T00:00:00.123Z');
      const next =
        +calendar.next({ every: `${seconds}s`, timeZone: 'UTC' }, new Date(+phase + lateMs), phase)! - +phase;
      expect(Math.abs(next % (seconds * 1000))).toBe(0);
      expect(next - lateMs).toBeGreaterThan(0);
      expect(next - lateMs).toBeLessThanOrEqual(seconds * 1000);
    }),
    { seed: 7 },
  );
});
