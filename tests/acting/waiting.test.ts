import { LIMITS } from '@ambit/contracts';
import { ok, QUEUE_BACKENDS } from '../harness/index.ts';
import {
  call,
  eventsOf,
  NO_SWEEP,
  reaches,
  runToRest,
  say,
  settled,
  toolResults,
  useStage,
} from './stage.ts';

const ask = { agent: 'main', input: 'Go' };

// One slot: anything that held it while waiting would hang these tests.
describe.each(QUEUE_BACKENDS)('on %s', (queue) => {
  const stage = useStage({ queue, env: { ...NO_SWEEP, AMBIT_WORKER_CONCURRENCY: '1' } });

  describe('an approval', () => {
    const needsApproval = () =>
      stage.scene({ pay: {}, look: {} }, { tools: [{ name: 'pay', approval: true }, { name: 'look' }] });
    const decide = (caller, run, index, body) =>
      caller.post(`/v1/runs/${run.id}/approvals/${run.pendingApprovals[index].callId}`, body);

    test('parks the Run until every call is decided, and covers exactly what was shown', async () => {
      const { model, server, member, owner, workspace } = await needsApproval();
      model.respond(
        call(['pay', { amount: 5 }], ['look'], ['pay', { amount: 500 }]),
        say('Another Run.'),
        say('Paid 5.'),
      );
      const run = await runToRest(member, ask);
      expect(run.status).toBe('waiting');
      expect(run.pendingApprovals).toMatchObject([
        { tool: 'pay', arguments: { amount: 5 } },
        { arguments: { amount: 500 } },
      ]);
      expect((await runToRest(member, ask)).output.text).toBe('Another Run.');

      const bystander = await stage.cluster.newMember(workspace, 'member');
      expect((await ok(bystander.get(`/v1/runs/${run.id}`))).pendingApprovals).toEqual([]);
      expect((await decide(member, run, 0, { approve: true })).status).toBe(403);
      expect((await decide(owner, run, 0, { approve: true, arguments: { amount: 9 } })).status).toBe(400);
      expect((await ok(decide(owner, run, 0, { approve: true }))).pendingApprovals).toHaveLength(1);
      expect((await decide(owner, run, 0, { approve: true })).status).toBe(200);
      expect((await decide(owner, run, 0, { approve: false })).body.code).toBe('approval_closed');
      await ok(decide(owner, run, 1, { approve: false, reason: 'Too much.\nAsk again.' }));

      expect(await settled(member, run.id)).toMatchObject({
        output: { text: 'Paid 5.' },
        scope: { principalId: member.principalId },
      });
      expect(server.calls.map((seen) => [seen.name, seen.arguments])).toEqual([
        ['look', {}],
        ['pay', { amount: 5 }],
      ]);
      expect(toolResults(model.requests[2])).toEqual(['ok', 'ok', expect.stringContaining('Too much.')]);
      const audit = (await ok(owner.get('/v1/audit-events'))).data.filter((event) =>
        event.action.startsWith('approval.'),
      );
      expect(audit.map((event) => [event.action, event.actor.id])).toEqual([
        ['approval.reject', owner.principalId],
        ['approval.approve', owner.principalId],
      ]);
    });

    test("does not lend the approver's authority to a Run that has lost its own", async () => {
      const { model, server, member, owner } = await needsApproval();
      model.respond(call(['pay']));
      const run = await runToRest(member, ask);
      await stage.cluster.database.sql(`UPDATE memberships SET role = 'viewer' WHERE principal_id = $1`, [
        member.principalId,
      ]);
      await ok(decide(owner, run, 0, { approve: true }));
      expect((await settled(owner, run.id)).error.code).toBe('permission_revoked');
      expect(server.calls).toEqual([]);
    });

    test('closes when its Run is revoked', async () => {
      const { model, member, owner } = await needsApproval();
      model.respond(call(['pay']));
      const run = await runToRest(member, ask);
      await ok(owner.delete(`/v1/api-keys/${member.keyId}`));
      expect(await ok(owner.get(`/v1/runs/${run.id}`))).toMatchObject({
        error: { code: 'credential_revoked' },
        pendingApprovals: [],
      });
      expect((await decide(owner, run, 0, { approve: true })).body.code).toBe('approval_closed');
    });
  });

  describe('an Agent as a tool', () => {
    const withHelper = (agent = {}) =>
      stage.scene({}, { others: [{ name: 'helper' }], tools: [{ agent: 'helper' }], ...agent });
    const childrenOf = async (caller, id) => (await ok(caller.get(`/v1/runs?parentId=${id}`))).data;

    test("runs as a child under the parent's scope, while the parent holds no slot", async () => {
      const { model, member } = await withHelper();
      model.respond((request, reply) => {
        const [{ content: agent }, { content: input }] = request.body.messages;
        const results = toolResults(request);
        if (agent === 'helper') return reply.text(input.toUpperCase()).finish();
        return (
          results.length > 0
            ? say(results.join('+'))
            : call(['helper', { input: 'a' }], ['helper', { input: 'b' }])
        )(request, reply);
      });
      const run = await runToRest(member, ask);
      expect(run.output.text).toBe('A+B');
      expect(await childrenOf(member, run.id)).toMatchObject([
        { scope: run.scope, agent: 'helper' },
        { scope: run.scope },
      ]);
      expect((await eventsOf(member, run.id)).filter((event) => event.type === 'tool.started')).toHaveLength(
        2,
      );
    });

    test.each([
      ['cancelling', 'cancelled', ({ member }, id) => member.post(`/v1/runs/${id}/cancel`)],
      ['revoking', 'credential_revoked', ({ owner, member }) => owner.delete(`/v1/api-keys/${member.keyId}`)],
    ])('%s the parent reaches the child', async (_, code, stop) => {
      const scene = await withHelper();
      scene.model.respond(call(['helper', { input: 'a' }]), () => {});
      const { id } = await ok(scene.member.post('/v1/runs', ask));
      const childRequest = await scene.model.waitForRequest((_request, index) => index === 1);
      await reaches(scene.owner, id, 'waiting');
      await ok(stop(scene, id));

      await childRequest.whenClosed;
      const [child] = await childrenOf(scene.owner, id);
      expect((await settled(scene.owner, child.id)).error.code).toBe(code);
    });

    test('cannot go deeper than the limit', async () => {
      const { model, member } = await stage.scene({}, { tools: [{ agent: 'main' }] });
      model.respond((request, reply) => {
        const [result] = toolResults(request);
        return (result ? say(result) : call(['main', { input: 'again' }]))(request, reply);
      });
      expect((await runToRest(member, ask)).output.text).toContain(`at most ${LIMITS.agentDepth} deep`);
      expect((await ok(member.get('/v1/runs'))).data).toHaveLength(LIMITS.agentDepth + 1);
    });

    test("spends its parent's budget", async () => {
      const { model, member } = await withHelper({ limits: { tokens: 60 } });
      model.respond(call(['helper', { input: 'a' }], ['helper', { input: 'b' }]), say('Fine.'));
      const run = await runToRest(member, ask);
      expect(run.error.code).toBe('budget_exceeded');
      const children = await childrenOf(member, run.id);
      expect(children.map((child) => child.error?.code ?? child.status).sort()).toEqual([
        'budget_exceeded',
        'succeeded',
      ]);
      expect(model.requests).toHaveLength(2);
    });
  });
});
