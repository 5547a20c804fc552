import { hash } from 'node:crypto';
import { startIssuer } from '@ambit/tests/harness/issuer';
import { startToolServer, type ToolServer } from '@ambit/tests/harness/tool-server';
import { select } from '../options.ts';
import { median, sum } from '../report/statistics.ts';
import { CLIENTS, drive, times } from '../rig/load.ts';
import { checkAnswer, INSTANT_TOKENS, newPrompt, startModel, type Model } from '../rig/model.ts';
import { meterCpu, type Processes } from '../rig/usage.ts';
import type { Scenario } from '../scenario.ts';
import type { Member } from '../systems/ambit-api.ts';
import { BROADCASTS, command, PROGRAMS, STREAMED, WHOLE } from '../systems/ambit-interfaces.ts';
import { AMBIT_SYSTEMS, startAmbit } from '../systems/ambit.ts';

const FULL = { promptChars: 1_000_000, tokens: 50_000, steps: 30, readers: 100, resources: 500 };
const TOOL = 'look';
const BROADCAST = { tokens: 20, gapMs: 20 };
const AGENTS_PER_PROVIDER = 9;
/** Shorter work is repeated for this long, since Linux counts CPU time in steps of 10 ms. */
const LEAST_SECONDS = 0.08;

/** Lines of words from a vocabulary of 4,096, which compress about as well as real text and need escapes in JSON. */
const PROSE = Array.from({ length: FULL.promptChars / 5 }, (_, index) => {
  const word = hash('sha1', hash('sha1', String(index)).slice(0, 3), 'base64url').slice(0, 3 + (index % 5));
  return word + (index % 12 === 0 ? '.\n' : ' ');
}).join('');

/** One Principal's two credentials. */
type Caller = Record<'key' | 'JWT', Member>;
type Row = [name: string, work: (member: Member, size: number) => Promise<void>];

interface Sample {
  ms: number;
  cpuMs: number;
}

/** The samples of one row, by credential and size. */
type Samples = Record<`${keyof Caller} ${'tenth' | 'full'}`, Sample[]>;

interface Job {
  title: string;
  /** Left out for work that has no size. */
  full?: number;
  rows: Row[];
  /** Gives the caller of one sample of each row, in the rows' order. */
  caller(): Caller | Promise<Caller>;
  /** For work that is not the same a second time. */
  isOnce?: boolean;
}

function through<Way>(
  ways: Record<string, Way>,
  work: (way: Way, member: Member, size: number) => Promise<void>,
): Row[] {
  return Object.entries(ways).map(([name, way]) => [name, (member, size) => work(way, member, size)]);
}

function answering(model: Model, ways: typeof WHOLE, shape: (size: number) => [number, number]): Row[] {
  return through({ ...ways, ...PROGRAMS }, async (ask, member, size) => {
    const [promptChars, tokens] = shape(size);
    const prompt = newPrompt().padEnd(promptChars, PROSE);
    model.script = (call) => {
      call.opening = hash('sha1', call.prompt);
      call.finish(tokens);
    };
    checkAnswer(hash('sha1', prompt), tokens, await ask(member, prompt));
  });
}

function stepping(model: Model, tools: ToolServer): Row[] {
  return through({ ...WHOLE, ...PROGRAMS }, async (ask, member, steps) => {
    const result = newPrompt();
    tools.tools[TOOL]!.handler = () => result;
    let left = steps;
    model.script = (call) => (left-- > 0 ? call.callTool(TOOL) : call.finish(1));
    checkAnswer(result, 1, await ask(member, newPrompt()));
    const made = tools.calls.splice(0).length;
    if (made !== steps) throw new Error(`Expected ${steps} tool calls, saw ${made}.`);
  });
}

function reading(model: Model): Row[] {
  return through(BROADCASTS, async (broadcast, member, readers) => {
    const prompt = newPrompt();
    model.script = (call) => call.pace(BROADCAST.gapMs, BROADCAST.tokens);
    const read = await broadcast(member, prompt);
    for (const answer of await times(readers, read)) checkAnswer(prompt, BROADCAST.tokens, answer);
  });
}

function manifest(index: number): object {
  const place = index % (AGENTS_PER_PROVIDER + 1);
  const provider = `p${index - place}`;
  return place === 0
    ? { kind: 'Provider', name: provider, type: 'echo' }
    : { kind: 'Agent', name: `a${index}`, instructions: 'Be brief.', model: { provider, name: 'echo' } };
}

/** The command succeeds only once every Agent is ready. */
function applying(): Row[] {
  const outcomes = { 'command, new': 'created', 'command, unchanged': 'unchanged' };
  return through(outcomes, async (expected, { environment }, size) => {
    const manifests = JSON.stringify(Array.from({ length: size }, (_, index) => manifest(index)));
    const report = await command(environment, ['apply', '-f', '-', '--json'], manifests);
    const { data } = JSON.parse(report) as { data: { outcome: string }[] };
    const { length } = data.filter(({ outcome }) => outcome === expected);
    if (length !== size) throw new Error(`Expected ${size} resources to be ${expected}, saw ${length}.`);
  });
}

async function sample(processes: Processes, seconds: number, work: () => Promise<void>): Promise<Sample> {
  const cpuMs = meterCpu(processes);
  const durationsMs = await drive({ clients: 1, seconds }, work);
  return { ms: median(durationsMs), cpuMs: sum(Object.values(cpuMs())) / durationsMs.length };
}

async function sampleJob(job: Job, processes: Processes, rounds: number): Promise<Map<string, Samples>> {
  const { full, rows, isOnce } = job;
  const samples = new Map<string, Samples>(
    rows.map(([name]) => [name, { 'key tenth': [], 'key full': [], 'JWT tenth': [], 'JWT full': [] }]),
  );
  const warming = await job.caller();
  for (const [, work] of rows) await work(warming.JWT, full ?? 0);

  for (let round = 0; round < rounds; round++) {
    for (const credential of round % 2 === 0 ? (['key', 'JWT'] as const) : (['JWT', 'key'] as const)) {
      for (const size of full === undefined ? (['full'] as const) : (['tenth', 'full'] as const)) {
        const member = (await job.caller())[credential];
        const amount = (full ?? 0) / (size === 'tenth' ? 10 : 1);
        for (const [name, work] of rows) {
          const taken = await sample(processes, isOnce ? 0 : LEAST_SECONDS, () => work(member, amount));
          samples.get(name)![`${credential} ${size}`].push(taken);
        }
      }
    }
  }
  return samples;
}

function summaryOf(samples: Samples): Record<string, number> {
  const ms = (kind: keyof Samples): number => median(samples[kind].map((each) => each.ms));
  const cpuMs = (size: 'tenth' | 'full'): number =>
    median([...samples[`key ${size}`], ...samples[`JWT ${size}`]].map((each) => each.cpuMs));
  return {
    'key ms': ms('key full'),
    'JWT ms': ms('JWT full'),
    'CPU ms': cpuMs('full'),
    ...(samples['key tenth'].length > 0 && {
      'key growth': ms('key full') / ms('key tenth'),
      'JWT growth': ms('JWT full') / ms('JWT tenth'),
      'CPU growth': cpuMs('full') / cpuMs('tenth'),
    }),
  };
}

export const sizes: Scenario = async (options, results) => {
  await using model = await startModel();
  await using issuer = await startIssuer();
  await using tools = await startToolServer({ [TOOL]: {} }, { mode: 'stateless', json: true });
  for (const system of select(options, AMBIT_SYSTEMS, ['ambit-redis'])) {
    await using ambit = await startAmbit({ name: system, model, options }, { issuer });
    const { administrator, tenantId, members } = ambit;
    const callerOf = async (key: Member): Promise<Caller> => ({
      key,
      JWT: await administrator.signIn(key, issuer),
    });
    const [talker, actor] = [await callerOf(members[0]!), await callerOf(members[1]!)];
    await actor.key.deploy(model.origin, { url: tools.url, name: TOOL });

    model.script = (call) => call.finish(INSTANT_TOKENS);
    // A few Runs from one caller would leave the servers' code uncompiled.
    await drive({ clients: CLIENTS, seconds: options.seconds }, async () => {
      for (const ask of Object.values(WHOLE)) await ask(talker.key, newPrompt());
    });

    const jobs: Job[] = [
      { title: 'Small Run', rows: answering(model, WHOLE, () => [0, INSTANT_TOKENS]), caller: () => talker },
      {
        title: '1 MB prompt',
        full: FULL.promptChars,
        rows: answering(model, WHOLE, (chars) => [chars, INSTANT_TOKENS]),
        caller: () => talker,
      },
      {
        title: '50,000 tokens',
        full: FULL.tokens,
        rows: answering(model, { ...WHOLE, ...STREAMED }, (tokens) => [0, tokens]),
        caller: () => talker,
      },
      { title: '30 tool steps', full: FULL.steps, rows: stepping(model, tools), caller: () => actor },
      { title: '100 readers', full: FULL.readers, rows: reading(model), caller: () => talker },
      {
        title: 'Apply 500',
        full: FULL.resources,
        rows: applying(),
        caller: async () => callerOf(await administrator.newOwner(tenantId)),
        isOnce: true,
      },
    ];
    for (const job of jobs) {
      console.log(`${system}: ${job.title}`);
      for (const [name, samples] of await sampleJob(job, ambit.processes, options.rounds)) {
        results.add(
          `${system}: one caller. Growth is the full size over a tenth of it, so 10 is linear`,
          `${job.title}: ${name}`,
          summaryOf(samples),
        );
      }
    }
  }
};
