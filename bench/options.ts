import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface Options {
  seconds: number;
  rounds: number;
  /** Each scenario has its own default. */
  runs: number | undefined;
  minutes: number;
  seed: number;
  unfenced: boolean;
  only: string[] | undefined;
  peers: boolean;
  profile: boolean;
  out: string;
}

export class UsageError extends Error {}

export const FLAGS = `
  --seconds N   Length of one measurement (3)
  --rounds N    Measurements of each kind (3)
  --runs N      Runs in flight: revocation (1000), slow Runs in streaming (2000); all Runs in faults (20000);
                queued Runs in fairness (50000); stored Runs in scale (1000000)
  --minutes N   Length of soak (15)
  --seed N      Chooses the load and the faults (1)
  --unfenced    Remove fencing in faults, which must then fail
  --only A,B    Only these systems
  --peers       Add Restate and DBOS to throughput
  --profile     Profile Ambit in one extra round of throughput or streaming
  --out DIR     Where results, logs and profiles go (ambit-bench in the temporary directory)`;

export function parseCommand(args: string[]): { name: string; options: Options } {
  const { values, positionals } = parseFlags(args);
  return {
    name: positionals.join(' '),
    options: {
      seconds: count('seconds', values.seconds ?? '3'),
      rounds: count('rounds', values.rounds ?? '3'),
      runs: values.runs === undefined ? undefined : count('runs', values.runs),
      minutes: count('minutes', values.minutes ?? '15'),
      seed: count('seed', values.seed ?? '1'),
      unfenced: values.unfenced ?? false,
      only: values.only?.split(','),
      peers: values.peers ?? false,
      profile: values.profile ?? false,
      out: resolve(values.out ?? join(tmpdir(), 'ambit-bench')),
    },
  };
}

const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean' } as const;
const GRAMMAR = {
  allowPositionals: true,
  options: {
    seconds: TEXT,
    rounds: TEXT,
    runs: TEXT,
    minutes: TEXT,
    seed: TEXT,
    unfenced: SWITCH,
    only: TEXT,
    out: TEXT,
    peers: SWITCH,
    profile: SWITCH,
  },
} as const;

function parseFlags(args: string[]): ReturnType<typeof parseArgs<typeof GRAMMAR>> {
  try {
    return parseArgs({ ...GRAMMAR, args });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

function count(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new UsageError(`--${flag} must be a whole number above 0.`);
  return Number(text);
}

/** The systems that `--only` names, or else `usual`. */
export function select<Name extends string>(
  { only }: Options,
  known: readonly Name[],
  usual = known,
): readonly Name[] {
  const unknown = only?.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) throw new UsageError(`--only takes ${known.join(', ')}, not "${unknown}".`);
  return only ? known.filter((name) => only.includes(name)) : usual;
}
