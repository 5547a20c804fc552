// Rules 5 to 10: whose authority a Run has, from its request to its model call.
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { ok, QUEUE_BACKENDS, waitFor } from '../harness/index.ts';
import type { Place } from './place.ts';
import { snapshot } from './snapshot.ts';
import { startStage, type Stage } from './stage.ts';
import { WITHDRAWALS } from './withdrawals.ts';

const scopeOf = ({ tenantId, workspaceId, principalId }: Place) => ({ tenantId, workspaceId, principalId });

describe.each(QUEUE_BACKENDS)('on %s', (queue) => {
  let stage: Stage;
  beforeAll(async () => {
    stage = await startStage(queue);
  });
  afterEach(() => stage.model.respond());
  afterAll(() => stage[Symbol.asyncDispose]());

  async function queued() {
    const at = await stage.seed();
    return { at, runId: (await stage.submit(at)).id };
  }

  async function expectDenied({ at, runId }: { at: Place; runId: string }, code: string) {
    // Event 1 is `run.queued`: the Run never entered its Workspace.
    expect(await stage.ended(runId)).toMatchObject({ status: 'failed', code, last_event: 1 });
    expect(stage.requestsOf(at)).toEqual([]);
    const audit = 'SELECT action, outcome, reason FROM audit_events WHERE target_id = $1 AND outcome = $2';
    expect(await stage.database.sql(audit, [runId, 'denied'])).toEqual([
      { action: 'runs/execute', outcome: 'denied', reason: code },
    ]);
  }

  describe('rule 5: a Run stores an immutable RunScope, taken from the authenticated caller', () => {
    test('with the initiator', async () => {
      const { at, runId } = await queued();
      expect(await stage.read(at, runId)).toMatchObject({
        status: 'succeeded',
        scope: scopeOf(at),
        initiator: at.content,
      });
      const change = 'UPDATE runs SET principal_id = $1 WHERE id = $2';
      await expect(stage.database.sql(change, [at.colleagueId, runId])).rejects.toThrow(/immutable/);
    });

    test.each(['tenantId', 'workspaceId', 'principalId', 'initiator', 'scope'])(
      'a body that names %s is refused, even with the true value',
      async (field) => {
        const at = await stage.seed();
        const value = { ...scopeOf(at), initiator: at.content, scope: scopeOf(at) }[field];
        const { body } = await stage.cluster
          .as(at.key)
          .post('/v1/runs', { agent: at.agent, input: 'Hello', [field]: value })
          .expect(400);
        expect(body).toMatchObject({ code: 'invalid_request', errors: [{ field }] });
        expect(
          await stage.database.sql('SELECT FROM runs WHERE workspace_id = $1', [at.workspaceId]),
        ).toEqual([]);
      },
    );
  });

  describe('rule 6: a job carries a Run id and nothing else', () => {
    test('its data, its result and its failure hold no prompt, and nor do the logs', async () => {
      const at = await stage.seed();
      const jobOfRun = async () => stage.finishedJob(`${(await stage.submit(at)).id}-1`);
      const succeeded = await jobOfRun();
      stage.model.respond((_, reply) => reply.error(400, `Cannot answer ${at.content}`));
      const rejected = await jobOfRun();

      // The database's own error quotes the failing row, input and all.
      await using cleanUp = new AsyncDisposableStack();
      await stage.database.sql(
        `ALTER TABLE runs ADD CONSTRAINT broken CHECK (status <> 'running') NOT VALID`,
      );
      cleanUp.defer(async () => {
        await stage.database.sql('ALTER TABLE runs DROP CONSTRAINT broken');
      });
      const broken = await jobOfRun();

      const jobs = [succeeded, rejected, broken];
      for (const job of jobs) expect(job.data).toEqual({ runId: job.id!.slice(0, -2) });
      expect(succeeded.returnvalue).toEqual({ outcome: 'succeeded' });
      expect(rejected.returnvalue).toEqual({ outcome: 'failed', code: 'model_rejected' });
      expect(broken.failedReason).toBe("An internal error. See the worker's log.");
      const { api, workers } = stage.cluster;
      await waitFor(() => workers.at(-1)!.stdout.includes('Job failed'));
      expect(JSON.stringify([jobs, api.stdout, workers.map(({ stdout }) => stdout)])).not.toContain(
        at.content,
      );
      await ok(stage.cluster.as(at.key).post(`/v1/runs/${broken.data.runId}/cancel`));
    });

    test("a job forged with another Workspace's data changes nothing", async () => {
      const other = await stage.seed({ role: 'owner' });
      await stage.read(other, (await stage.submit(other)).id);
      // The reconciler goes on checking Deployments meanwhile.
      const rowsOfOther = async () =>
        (await snapshot(stage.database, other)).filter((row) => !row.startsWith('deployments'));
      const before = await rowsOfOther();
      const claims = { ...scopeOf(other), scope: scopeOf(other), agent: other.agent, input: 'Forged.' };

      let victim;
      {
        await using _held = await stage.holdQueue();
        victim = await queued();
        const jobId = `${victim.runId}-1`;
        const job = await waitFor(() => stage.queues.runs.getJob(jobId));
        await job.updateData({ ...claims, runId: victim.runId });
      }
      const { at, runId } = victim;
      expect(await stage.read(at, runId)).toMatchObject({
        status: 'succeeded',
        scope: scopeOf(at),
        agent: at.agent,
      });

      for (const id of [runId, randomUUID()]) {
        expect((await stage.plantJob({ ...claims, runId: id })).returnvalue).toEqual({ outcome: 'not_held' });
      }
      expect((await stage.plantJob(claims)).failedReason).toBe('The job names no Run.');
      expect(stage.requestsOf(at).map(({ body }) => body.messages.at(-1).content)).toEqual([at.content]);
      expect(stage.requestsOf(other)).toHaveLength(1);
      expect(await rowsOfOther()).toEqual(before);
    });
  });

  test('rule 7: the worker enters the Workspace and executes only after its check has succeeded', async () => {
    const owner = new pg.Client(stage.database.ownerUrl);
    await using cleanUp = new AsyncDisposableStack();
    await owner.connect();
    cleanUp.defer(() => owner.end());
    let run;
    {
      await using _held = await stage.holdQueue();
      run = await queued();
      await owner.query('BEGIN; LOCK memberships');
    }
    await waitFor(async () => {
      const waiting = await stage.database
        .sql(`SELECT FROM pg_stat_activity WHERE datname = current_database()
        AND usename = 'ambit_worker' AND wait_event_type = 'Lock' AND query LIKE '%claim_runs%'`);
      return waiting.length > 0;
    });
    expect(
      await stage.database.sql('SELECT status, last_event FROM runs WHERE id = $1', [run.runId]),
    ).toEqual([{ status: 'queued', last_event: 1 }]);
    expect(stage.requestsOf(run.at)).toEqual([]);

    await owner.query('ROLLBACK');
    expect(await stage.read(run.at, run.runId)).toMatchObject({ status: 'succeeded' });
    expect(stage.requestsOf(run.at)).toHaveLength(1);
  });

  describe('rule 8: once authority is withdrawn no Agent is invoked, and the denial is final and audited', () => {
    async function expectNotRevived(
      run: { at: Place; runId: string },
      { undoSql, code }: (typeof WITHDRAWALS)[0],
    ) {
      await stage.database.sql(undoSql(run.at));
      expect((await stage.plantJob({ runId: run.runId })).returnvalue).toEqual({ outcome: 'not_held' });
      await expectDenied(run, code);
      expect(await stage.read(run.at, (await stage.submit(run.at)).id)).toMatchObject({
        status: 'succeeded',
      });
    }

    describe('while the Run is queued, before every process restarts', () => {
      const runs = new Map<string, Awaited<ReturnType<typeof queued>>>();
      beforeAll(async () => {
        const { cluster } = stage;
        await stage.stopWorker();
        for (const { name, request } of WITHDRAWALS) {
          const run = await queued();
          await ok(request(cluster.admin, run.at));
          runs.set(name, run);
        }
        await cluster.api.stop('SIGKILL');
        await Promise.all([cluster.startApi(), cluster.startWorker()]);
      });

      test.each(WITHDRAWALS)('$name', async (withdrawal) => {
        await expectDenied(runs.get(withdrawal.name)!, withdrawal.code);
        await expectNotRevived(runs.get(withdrawal.name)!, withdrawal);
      });
    });

    describe("directly in SQL, so that only the worker's own check can tell", () => {
      test.each(WITHDRAWALS)('$name', async (withdrawal) => {
        let run;
        {
          await using _held = await stage.holdQueue();
          run = await queued();
          await stage.database.sql(withdrawal.sql(run.at));
        }
        const { code } = withdrawal;
        expect((await stage.finishedJob(`${run.runId}-1`)).returnvalue).toEqual({ outcome: 'failed', code });
        await expectDenied(run, code);
        await expectNotRevived(run, withdrawal);
      });
    });
  });

  describe('rule 9: a stored Run whose scope is missing or incomplete fails closed', () => {
    // As a bad restore would leave it: no constraint, and no trigger fired.
    beforeAll(() =>
      stage.database.sql(
        'ALTER TABLE runs ALTER tenant_id DROP NOT NULL, ALTER workspace_id DROP NOT NULL, ALTER principal_id DROP NOT NULL',
      ),
    );

    test.each<[string, (other: Place) => string]>([
      ['no scope', () => 'tenant_id = NULL, workspace_id = NULL, principal_id = NULL'],
      ['no Tenant', () => 'tenant_id = NULL'],
      ['no Workspace', () => 'workspace_id = NULL'],
      ['no Principal', () => 'principal_id = NULL'],
      ['another Tenant', (other) => `tenant_id = '${other.tenantId}'`],
      ["another Tenant's Workspace", (other) => `workspace_id = '${other.workspaceId}'`],
      ["another Tenant's Principal", (other) => `principal_id = '${other.principalId}'`],
    ])('%s', async (_, damage) => {
      const other = await stage.seed();
      let run;
      {
        await using _held = await stage.holdQueue();
        run = await queued();
        await stage.database.sql(
          `SET LOCAL session_replication_role = replica; UPDATE runs SET ${damage(other)} WHERE id = '${run.runId}'`,
        );
      }
      await expectDenied(run, 'scope_missing');
      expect(stage.requestsOf(other)).toEqual([]);
    });
  });

  test('rule 10: a Run stays Workspace-scoped after its request ends and every process restarts', async () => {
    const { cluster, model } = stage;
    const first = await cluster.newWorkspace();
    const workspaces = [first, await cluster.newWorkspace({ tenantId: first.tenantId })];
    // The same names in both, so that only the scope tells them apart.
    for (const { id, owner } of workspaces) {
      await cluster.deployAgent(owner, 'twin', {
        modelUrl: model.url,
        instructions: id,
        apiKey: `secret-${id}`,
      });
    }
    const seenFor = (id: string) =>
      model.requests.filter(({ body }) => body.messages.at(-1).content === `from ${id}`);
    const submitAll = () =>
      Promise.all(
        workspaces.map(({ id, owner }) => ok(owner.post('/v1/runs', { agent: 'twin', input: `from ${id}` }))),
      );

    model.respond(() => {});
    const interrupted = await submitAll();
    await waitFor(() => workspaces.every(({ id }) => seenFor(id).length === 1));
    await stage.stopWorker();
    const waiting = await submitAll();
    await waitFor(async () => (await stage.queues.runs.getWaitingCount()) === interrupted.length);
    await cluster.api.stop('SIGKILL');
    model.respond();
    await Promise.all([cluster.startApi(), cluster.startWorker()]);

    for (const [index, { id, owner }] of workspaces.entries()) {
      for (const run of [interrupted[index], waiting[index]]) {
        expect(await ok(owner.get(`/v1/runs/${run.id}`).set('prefer', 'wait=30'))).toMatchObject({
          status: 'succeeded',
          scope: { tenantId: owner.tenantId, workspaceId: id, principalId: owner.principalId },
        });
        await workspaces[1 - index]!.owner.get(`/v1/runs/${run.id}`).expect(404);
      }
      expect(
        seenFor(id).map(({ body, headers }) => [body.messages[0].content, headers.authorization]),
      ).toEqual(Array.from({ length: 3 }, () => [id, `Bearer secret-${id}`]));
    }
  });
});
