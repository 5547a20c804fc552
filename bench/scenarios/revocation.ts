import { select } from '../options.ts';
import { percentile } from '../report/statistics.ts';
import { until } from '../rig/launch.ts';
import { inTurns } from '../rig/load.ts';
import { newPrompt, startModel, type Model } from '../rig/model.ts';
import type { Scenario } from '../scenario.ts';
import type { Member } from '../systems/ambit-api.ts';
import { AMBIT_SYSTEMS, startAmbit, type Ambit } from '../systems/ambit.ts';

const WORKERS = 2;
const RUNS_PER_PRINCIPAL = 5;
const TOKEN_GAP_MS = 1000;

/** What each request disables, and the error that its Runs must end with. */
const WAYS = {
  'one request': { kind: 'tenants', code: 'tenant_disabled' },
  'many requests': { kind: 'principals', code: 'principal_disabled' },
} as const;

export const revocation: Scenario = async (options, results) => {
  const { runs = 1000 } = options;
  await using model = await startModel();
  for (const name of select(options, AMBIT_SYSTEMS)) {
    console.log(`Starting ${name}`);
    // No more room than is needed, so that both workers hold Runs.
    const size = { workers: WORKERS, concurrency: Math.ceil(runs / WORKERS) };
    await using ambit = await startAmbit({ name, model, options }, size);
    const { administrator, tenantId, members } = ambit;
    const principals = await inTurns([...Array(Math.ceil(runs / RUNS_PER_PRINCIPAL)).keys()], (index) =>
      administrator.newMember(tenantId, members[index % members.length]!.workspaceId, 'member'),
    );
    const owners = Array.from({ length: runs }, (_, index) => principals[index % principals.length]!);

    for (let round = 1; round <= options.rounds; round++) {
      for (const [label, way] of Object.entries(WAYS)) {
        console.log(`Round ${round}, ${label}`);
        const delaysMs = await revoke(ambit, model, owners, way);
        results.add(
          `From the revoking request to the model connection closing, ${runs} Runs in flight`,
          `${name}, ${label}`,
          {
            'p50 ms': percentile(delaysMs, 50),
            'p99 ms': percentile(delaysMs, 99),
            'max ms': percentile(delaysMs, 100),
          },
        );
      }
    }
  }
};

/** Starts a Run for each of `owners`, revokes them all, and returns each Run's delay. */
async function revoke(
  { administrator, tenantId }: Ambit,
  model: Model,
  owners: Member[],
  { kind, code }: (typeof WAYS)[keyof typeof WAYS],
): Promise<number[]> {
  let calls = 0;
  const closedAt = new Map<string, number>();
  model.script = (call) => {
    calls++;
    call.pace(TOKEN_GAP_MS);
    call.onClose(() => closedAt.set(call.prompt, performance.now()));
  };
  const runs = await inTurns(owners, async (owner) => {
    const prompt = newPrompt();
    const target = kind === 'tenants' ? tenantId : owner.principalId;
    return { owner, prompt, target, id: await owner.submit(prompt) };
  });
  await until(`${runs.length} model calls at once`, () => calls >= runs.length);
  if (closedAt.size > 0) throw new Error('A model connection closed before any revocation.');

  const sentAt = new Map<string, number>();
  for (const target of new Set(runs.map((run) => run.target))) {
    sentAt.set(target, performance.now());
    await administrator.setStatus(kind, target, 'disabled');
  }
  await until('every model connection to close', () => closedAt.size === runs.length);

  await inTurns([...sentAt.keys()], (target) => administrator.setStatus(kind, target, 'active'));
  return inTurns(runs, async ({ owner, id, prompt, target }) => {
    const { status, error } = await owner.result(id);
    if (error?.code !== code) throw new Error(`Run ${id} is ${status} with ${error?.code}, not ${code}.`);
    const delayMs = closedAt.get(prompt)! - sentAt.get(target)!;
    if (delayMs < 0) throw new Error(`Run ${id} was stopped by the revocation of another Principal.`);
    return delayMs;
  });
}
