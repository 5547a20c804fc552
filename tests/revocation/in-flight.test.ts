import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { ok, QUEUE_BACKENDS, waitFor, type Member } from '../harness/index.ts';
import { Stage } from '../runs/stage.ts';
import { CAUSES, membership, type Cause } from './causes.ts';

/** The sweep would also end these Runs, and hide a worker or a request that failed to. */
const env = { AMBIT_SWEEP_INTERVAL_SECONDS: '3600' };

async function stored(stage: Stage, { id }: { id: string }) {
  const [row] = await stage.cluster.database.sql(
    `SELECT status, error::json ->> 'code' AS code FROM runs WHERE id = $1`,
    [id],
  );
  return row;
}

async function expectDenied(stage: Stage, run: { id: string }, code: string) {
  expect(await stored(stage, run)).toEqual({ status: 'failed', code });
  expect(await stage.audited(run)).toEqual([{ action: 'runs/execute', outcome: 'denied', reason: code }]);
}

/** A member who is about to lose authority, and the nearest Principal whom that must not touch. */
async function cast(stage: Stage, { reaches }: Cause): Promise<{ member: Member; bystander: Member }> {
  if (!reaches) return { member: await stage.member('member'), bystander: stage.owner };
  const workspace = await stage.newWorkspace(reaches === 'workspace' ? stage.workspace : undefined);
  return { member: await stage.cluster.newMember(workspace, 'member'), bystander: stage.owner };
}

async function expectRevocationInFlight(stage: Stage, cause: Cause, how: 'byRequest' | 'bySql') {
  const { member, bystander } = await cast(stage, cause);
  const input = randomUUID();
  const polled = member.post('/v1/runs', { agent: 'held', input }).set('prefer', 'wait=50').then();
  const request = await stage.request({ input });
  const [run] = (await ok(member.get('/v1/runs').query({ principalId: member.principalId }))).data;
  const other = await stage.start(bystander);
  await using events = await member.events(run.id);
  await using otherEvents = await bystander.events(other.run.id);
  request.reply.text('So far');
  await events.until('output.delta');

  await cause[how](stage.cluster, member);
  if (how === 'byRequest') await expectDenied(stage, run, cause.code);
  await request.whenClosed;
  await waitFor(() => stage.cluster.workers[0]!.logs.some((line) => line.runId === run.id && line.outcome));
  await expectDenied(stage, run, cause.code);
  expect(stage.requests({ input })).toHaveLength(1);

  // A reader who is refused may still learn of the end, when that reaches it first.
  const { status, body } = await polled;
  const answers = [[202, cause.code], cause.refusal];
  expect(answers).toContainEqual([status, body.error?.code ?? body.code]);
  await events.all();

  other.request.reply.text('Untouched').finish();
  expect((await otherEvents.all()).at(-1)!.data).toMatchObject({ status: 'succeeded', attempt: 1 });
}

describe.each(QUEUE_BACKENDS)('on %s', (queue) => {
  const stage = new Stage({ queue, env });

  test.concurrent.each(CAUSES)('$name stops a running Run, and no other', (cause) =>
    expectRevocationInFlight(stage, cause, 'byRequest'),
  );
});

describe('with the broadcast lost', () => {
  const stage = new Stage({ env });

  describe('the worker and the readers find out for themselves', () => {
    test.concurrent.each(CAUSES)('$name stops a running Run, and no other', (cause) =>
      expectRevocationInFlight(stage, cause, 'bySql'),
    );
  });

  test('no model call follows the revocation', async () => {
    const member = await stage.member('member');
    const { run, request } = await stage.start(member);
    await CAUSES[0]!.bySql(stage.cluster, member);
    request.reply.error(500);
    expect((await stage.ended(run)).error.code).toBe('principal_disabled');
    expect(stage.requests(run)).toHaveLength(1);
  });

  describe("a reader of another Principal's Run", () => {
    const readerCauses = CAUSES.filter(({ reaches }) => !reaches);

    test.concurrent.each(
      readerCauses.flatMap((cause) => (['byRequest', 'bySql'] as const).map((how) => ({ ...cause, how }))),
    )('is cut off by $name, $how, while the Run goes on', async (cause) => {
      const reader = await stage.member('admin');
      const { run, request } = await stage.start();
      const polled = reader.get(`/v1/runs/${run.id}`).set('prefer', 'wait=50').then();
      await using events = await reader.events(run.id);
      await events.until('run.started');

      await cause[cause.how](stage.cluster, reader);
      await events.all();
      request.reply.text('Not for the reader').finish();
      expect((await stage.ended(run)).status).toBe('succeeded');
      expect(events.seen.map(({ type }) => type)).toEqual(['run.queued', 'run.started']);
      const { status, body } = await polled;
      if (cause.refusal) expect([status, body.code]).toEqual(cause.refusal);
      else expect(body).toMatchObject({ status: 'succeeded', input: null, output: null });
    });
  });

  describe('keys', () => {
    async function newKey(member: Member, fields: object = {}) {
      const { principalId, workspaceId } = member;
      const { id, key } = await ok(
        stage.cluster.admin.post('/v1/api-keys', { principalId, workspaceId, name: 'second', ...fields }),
      );
      return { ...stage.cluster.as(key), id };
    }

    /** The retry comes after a fresh check, so a second request shows that the Run passed it. */
    async function expectToGoOn({ run, request }: Awaited<ReturnType<Stage['start']>>) {
      request.reply.error(500);
      (await stage.request(run, 2)).reply.text('Done.').finish();
      expect(await stage.ended(run)).toMatchObject({ status: 'succeeded', attempt: 1 });
    }

    test.concurrent('a key that expires stops signing in, and its Runs go on', async () => {
      const member = await stage.member('member');
      const started = await stage.start(member);
      await stage.cluster.database.sql(
        `UPDATE api_keys SET expires_at = now() - interval '1 s' WHERE id = $1`,
        [member.keyId],
      );
      await member.get('/v1/runs').expect(401);
      await expectToGoOn(started);
    });

    test.concurrent("revoking one key leaves the Runs of the Principal's other keys", async () => {
      const member = await stage.member('member');
      const second = await newKey(member);
      const [kept, lost] = await Promise.all([stage.start(member), stage.start(second)]);
      await ok(stage.cluster.admin.delete(`/v1/api-keys/${second.id}`));
      await expectDenied(stage, lost.run, 'credential_revoked');
      await expectToGoOn(kept);
    });

    test.concurrent('a change of role that keeps runs/execute stops nothing', async () => {
      const member = await stage.member('admin');
      const started = await stage.start(member);
      await ok(stage.cluster.admin.put(membership(member), { role: 'member' }));
      await expectToGoOn(started);
    });

    test.concurrent('a Run holds only what its key allows', async () => {
      const member = await stage.member('admin');
      const readOnly = await newKey(member, { permissions: ['runs/read'] });
      await readOnly.post('/v1/runs', { agent: 'echo', input: 'x' }).expect(403);

      const limited = await newKey(member, { permissions: ['runs/execute'] });
      expect((await stage.echo('x', limited)).output.text).toBe('x');
      const { run, request } = await stage.start(limited);
      await stage.cluster.database.sql(`UPDATE api_keys SET permissions = '["runs/read"]' WHERE id = $1`, [
        limited.id,
      ]);
      request.reply.error(500);
      await stage.ended(run);
      await expectDenied(stage, run, 'permission_revoked');
      expect(stage.requests(run)).toHaveLength(1);
    });
  });

  describe('when the check cannot be made', () => {
    test('no step starts', async () => {
      const { database } = stage.cluster;
      const { run, request } = await stage.start();
      await database.sql('REVOKE EXECUTE ON FUNCTION load_facts FROM ambit_worker');
      try {
        request.reply.error(500);
        expect(await stage.ended(run)).toMatchObject({ status: 'failed', error: { code: 'internal' } });
        expect(stage.requests(run)).toHaveLength(1);
      } finally {
        await database.sql('GRANT EXECUTE ON FUNCTION load_facts TO ambit_worker');
      }
    });

    test('a step under way is given up, and starts over once the check answers', async () => {
      await stage.stopWorkers('SIGKILL');
      await stage.cluster.startWorker({ AMBIT_LEASE_SECONDS: '3' });
      const { run, request } = await stage.start();
      const client = new pg.Client(stage.cluster.database.ownerUrl);
      await client.connect();
      try {
        await client.query('BEGIN; LOCK TABLE memberships');
        await request.whenClosed;
        expect(stage.requests(run)).toHaveLength(1);
      } finally {
        await client.end();
      }
      (await stage.request(run, 2)).reply.text('Done.').finish();
      expect((await stage.ended(run)).status).toBe('succeeded');
    });
  });

  test('queued Runs end with no worker, and stay ended when the authority returns', async () => {
    const casts = await Promise.all(CAUSES.map(async (cause) => ({ cause, ...(await cast(stage, cause)) })));
    await stage.stopWorkers('SIGKILL');
    const kept = await stage.submit(stage.owner, { agent: 'echo' });
    const denied = [];
    for (const { cause, member } of casts) {
      const runs = await Promise.all([stage.submit(member), stage.submit(member)]);
      await cause.byRequest(stage.cluster, member);
      for (const run of runs) await expectDenied(stage, run, cause.code);
      denied.push(...runs.map((run) => ({ run, code: cause.code })));
    }
    await stage.cluster.database.sql(`
      UPDATE tenants SET status = 'active'; UPDATE workspaces SET status = 'active';
      UPDATE principals SET status = 'active'; UPDATE api_keys SET revoked_at = NULL`);

    await stage.cluster.startWorker();
    expect((await stage.ended(kept)).status).toBe('succeeded');
    await stage.echo('after every earlier job');
    for (const { run, code } of denied) {
      await expectDenied(stage, run, code);
      expect(stage.requests(run)).toEqual([]);
    }
  });

  test('the sweep ends a Run that waits behind a busy worker', async () => {
    await stage.stopWorkers('SIGKILL');
    await stage.cluster.startWorker({ AMBIT_WORKER_CONCURRENCY: '1', AMBIT_SWEEP_INTERVAL_SECONDS: '0.2' });
    const busy = await stage.start();
    const member = await stage.member('member');
    const run = await stage.submit(member);
    await CAUSES[0]!.bySql(stage.cluster, member);

    expect(await stage.ended(run)).toMatchObject({ attempt: 0 });
    await expectDenied(stage, run, 'principal_disabled');
    expect(busy.request.closed).toBe(false);
  });
});
