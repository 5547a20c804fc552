import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { ok, waitFor, type Caller } from '../harness/index.ts';
import type { Handler } from '../harness/model-server.ts';

/** A model that makes these calls, one a step, and then answers with their results as a JSON list. */
export function calling(...calls: [name: string, input: object][]): Handler {
  return ({ body }, reply) => {
    const results = body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
    const next = calls[results.length];
    (next ? reply.toolCall(...next, `call_${results.length}`) : reply.text(JSON.stringify(results))).finish();
  };
}

/** Starts a Run, and returns it once it ends or waits. */
export function run(caller: Caller, agent: string): Promise<any> {
  return ok(caller.post('/v1/runs', { agent, input: 'Go.' }).set('prefer', 'wait=40'));
}

export function resultsOf(finished): string[] {
  expect(finished).toMatchObject({ status: 'succeeded', error: null });
  return JSON.parse(finished.output.text);
}

/** Waits for a Deployment's condition to have this reason, and returns the status with that condition. */
export function statusWith(caller: Caller, agent: string, reason: string): Promise<any> {
  return waitFor(async () => {
    const { status, generation } = await ok(caller.get(`/v1/agents/${agent}/deployment`));
    const condition = status.conditions.find((found) => found.reason === reason);
    if (condition && status.observedGeneration === generation) return { ...status, condition };
    throw new Error(JSON.stringify(status));
  });
}

/** Starts a Node program with no other environment than `env`, and waits for the first line it prints. */
export async function startProgram(
  args: string[],
  env: Record<string, string>,
): Promise<{ line: string } & AsyncDisposable> {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const exited = once(child, 'close');
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(() => Promise.reject(new Error(`The program ended: ${errors}`))),
  ]);
  return {
    line,
    async [Symbol.asyncDispose]() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
