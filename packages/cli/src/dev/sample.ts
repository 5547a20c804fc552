import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusal, type AmbitClient } from '@ambit/client';
import type { Run } from '@ambit/contracts';
import { StartupError } from '@ambit/host';

export const SAMPLE_AGENT = 'hello';
export const SAMPLE_INPUT = 'Hello, Ambit!';

const SAMPLE_PROVIDER = 'offline-echo';
const WAIT_SECONDS = 30;
const POLL_MS = 50;

/** Deploys an Agent on the `echo` Provider, unless one of that name exists, and waits for one Run of it. */
export async function runSample(client: AmbitClient, stop: AbortSignal): Promise<Run> {
  await client.agents.deployment(SAMPLE_AGENT).catch(async (error: unknown) => {
    if (!isRefusal(error, 'not_found')) throw error;
    await client.providers.put(SAMPLE_PROVIDER, { kind: 'echo' });
    await client.agents.put(SAMPLE_AGENT, {
      description: 'A sample on the echo Provider, an offline stand-in that repeats its input.',
      instructions: 'Repeat the input.',
      model: { provider: SAMPLE_PROVIDER, name: 'echo' },
    });
  });
  const deadline = Date.now() + WAIT_SECONDS * 1000;
  while ((await client.agents.deployment(SAMPLE_AGENT)).status.phase === 'pending' && Date.now() < deadline) {
    await sleep(POLL_MS, undefined, { signal: stop });
  }
  const run = await client.runs.submit(
    { agent: SAMPLE_AGENT, input: SAMPLE_INPUT },
    { waitSeconds: WAIT_SECONDS },
  );
  if (run.status === 'succeeded') return run;
  throw new StartupError(`Run ${run.id} is ${run.status}${run.error ? `: ${run.error.message}` : '.'}`);
}
