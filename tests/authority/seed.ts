// A place is written straight into the tables, so that hundreds cost little.
import { randomUUID } from 'node:crypto';
import { hashKey } from '@ambit/control';
import pg from 'pg';
import type { TestDatabase } from '../harness/index.ts';
import { LONG_AGO, namePlace, type Place, type PlaceOptions } from './place.ts';

function identityRows(at: Place, options: PlaceOptions): [string, object][] {
  const tenant = { tenant_id: at.tenantId };
  const inside = { ...tenant, workspace_id: at.workspaceId };
  const service = { ...tenant, kind: 'service', display_name: at.content };
  const colleague = { ...inside, principal_id: at.colleagueId };
  const actor = { ...inside, principal_id: at.principalId };
  const ownerId = randomUUID();
  const rows: ([string, object] | false)[] = [
    !options.tenantId && ['tenants', { id: at.tenantId, name: at.content }],
    ['workspaces', { ...tenant, id: at.workspaceId, name: at.content }],
    ['tenants', { id: at.spareTenantId, name: at.content, status: 'disabled' }],
    ['workspaces', { ...tenant, id: at.spareWorkspaceId, name: at.content, status: 'disabled' }],
    ['holdings', { ...tenant, workspace_id: at.deletedWorkspaceId, deleted: true, due_at: LONG_AGO }],
    ['roles', { ...inside, name: at.role, permissions: '{runs/read}' }],
    ['principals', { ...service, id: ownerId, tenant_role: 'owner' }],
    ['memberships', { ...inside, principal_id: ownerId, role: 'owner' }],
    ['principals', { ...service, id: at.colleagueId }],
    ['memberships', { ...colleague, role: 'member' }],
    ['api_keys', { ...colleague, id: at.colleagueKeyId, name: at.content, hash: at.colleagueKeyId }],
    [
      'principals',
      {
        ...service,
        id: at.principalId,
        status: options.disabled ? 'disabled' : 'active',
        tenant_role: options.tenantRole,
        instance_admin: options.instanceAdmin,
      },
    ],
    options.role !== undefined && ['memberships', { ...actor, role: options.role }],
    [
      'api_keys',
      {
        ...actor,
        id: at.apiKeyId,
        name: at.content,
        hash: hashKey(at.key),
        permissions: options.keyPermissions,
        revoked_at: options.keyRevoked ? LONG_AGO : undefined,
      },
    ],
    [
      'audit_events',
      {
        ...inside,
        action: 'agent.put',
        outcome: 'succeeded',
        actor_type: 'principal',
        actor_id: ownerId,
        actor_name: at.content,
        target_type: 'agent',
        target_id: at.agent,
      },
    ],
  ];
  return rows.filter((row) => row !== false);
}

function unattendedRows(at: Place): [string, object][] {
  const inside = { workspace_id: at.workspaceId };
  const owner = { tenant_id: at.tenantId, principal_id: at.principalId, api_key_id: at.apiKeyId };
  const owned = { ...inside, ...owner, owned_at: LONG_AGO, version: 1 };
  const spec = {
    agent: at.agent,
    every: '1h',
    timeZone: 'UTC',
    missed: 'once',
    overlap: 'skip',
    timeoutSeconds: 60,
  };
  const schedule = { ...owned, spec, input: JSON.stringify(at.content), next_at: LONG_AGO };
  const endpoint = { url: 'http://127.0.0.1:1/', events: '{schedule.suspended}', secret: at.secret };
  const event = { type: 'run.finished', data: { runId: at.finishedRunId } };
  const attempt = { attempts: 1, leased: true, wake_at: LONG_AGO, queued_at: LONG_AGO };
  return [
    ['schedules', { ...schedule, name: at.schedule, id: at.scheduleId }],
    ['schedules', { ...schedule, name: at.pausedSchedule, id: randomUUID(), paused_by: at.principalId }],
    ['schedule_counts', { ...inside, schedules: 2 }],
    ['schedule_firings', { ...inside, schedule_id: at.scheduleId, number: 1, run_id: at.finishedRunId }],
    ['webhooks', { ...owned, ...endpoint, name: at.webhook, id: at.webhookId }],
    ['webhook_deliveries', { ...inside, ...event, ...attempt, id: at.deliveryId, webhook_id: at.webhookId }],
  ];
}

function workspaceRows(at: Place, { modelUrl, runs = true }: PlaceOptions): [string, object][] {
  const inside = { workspace_id: at.workspaceId };
  const { agentId } = at;
  const pinned = { ...inside, tenant_id: at.tenantId, agent_id: agentId };
  const model = { provider: at.provider, name: 'test-model' };
  const provider = modelUrl ? { kind: 'openai-compatible', baseUrl: modelUrl } : { kind: 'echo' };
  const condition = { type: 'ProviderReady', status: true, reason: 'Answered', since: LONG_AGO };
  const tool = { description: at.content, inputSchema: { type: 'object' } };
  const run = {
    ...pinned,
    principal_id: at.principalId,
    api_key_id: at.apiKeyId,
    initiator: at.content,
    agent: at.agent,
    revision: 1,
    input: JSON.stringify(at.content),
    timeout_seconds: 60,
    attempt: 1,
    stage: 'admitted',
    chars: 1,
  };
  const output = { text: at.content, finishReason: 'stop' };
  const events = [{ type: 'output.delta', data: { text: at.content } }];
  const finished = { ...run, status: 'succeeded', output, started_at: LONG_AGO, finished_at: LONG_AGO };
  const turn = (number: number) => ({ thread_id: at.threadId, turn: number });
  const runRows: [string, object][] = [
    ['threads', { ...inside, id: at.threadId, principal_id: at.principalId, shared: false, turns: 4 }],
    [
      'thread_messages',
      {
        ...inside,
        ...turn(4),
        principal_id: at.principalId,
        input: [{ role: 'user', content: at.content }],
        chars: 1,
      },
    ],
    [
      'runs',
      { ...run, id: at.runId, status: 'running', lease_until: LONG_AGO, token_budget: 1_000_000, ...turn(3) },
    ],
    ['runs', { ...finished, id: at.finishedRunId, last_event: 2, ...turn(1) }],
    ['threads', { ...inside, id: at.spareThreadId, principal_id: at.principalId, shared: false, turns: 1 }],
    ['runs', { ...finished, id: at.spareRunId, thread_id: at.spareThreadId, turn: 1 }],
    ['runs', { ...run, id: at.heldRunId, stage: 'held', ...turn(2) }],
    ['runs', { ...run, id: at.orphanRunId, parent_id: at.finishedRunId, root_id: at.finishedRunId }],
    [
      'runs',
      {
        ...run,
        id: at.waitingRunId,
        principal_id: at.colleagueId,
        api_key_id: at.colleagueKeyId,
        status: 'waiting',
        stage: 'waiting',
        approvals: [{ callId: at.call, tool: 'pay', arguments: { to: at.content } }],
        wake_at: 'infinity',
      },
    ],
    [
      'usage_days',
      {
        ...inside,
        day: LONG_AGO,
        agent: at.agent,
        principal_id: at.principalId,
        writer: 0,
        input_tokens: 1,
        output_tokens: 1,
      },
    ],
    [
      'runs',
      { ...finished, id: at.colleagueRunId, principal_id: at.colleagueId, api_key_id: at.colleagueKeyId },
    ],
    ['run_events', { ...inside, run_id: at.finishedRunId, last_event: 2, part: 1, events }],
  ];
  return [
    ['secrets', { ...inside, name: at.secret, sealed: at.content, version: 1 }],
    ['providers', { ...inside, name: at.provider, spec: provider, version: 1 }],
    [
      'revisions',
      {
        ...pinned,
        number: 1,
        spec: { instructions: at.content, model },
        needs: { model, ...(runs && { tools: [{ server: at.toolServer, name: 'pay' }] }) },
        providers: `{${at.provider}}`,
        created_by: at.principalId,
      },
    ],
    ['tool_servers', { ...inside, name: at.toolServer, spec: { url: 'http://127.0.0.1:1/mcp' }, version: 1 }],
    [
      'tool_pins',
      {
        ...inside,
        agent_id: agentId,
        server: at.toolServer,
        name: 'pay',
        pinned: tool,
        pinned_digest: '0'.repeat(64),
        offered: tool,
        offered_digest: at.toolDigest,
      },
    ],
    ['agents', { ...inside, name: at.agent, id: agentId, version: 1 }],
    [
      'deployments',
      {
        ...inside,
        agent: at.agent,
        agent_id: agentId,
        phase: 'ready',
        observed_generation: 1,
        active_revision: 1,
        conditions: [{ ...condition, message: at.content }],
      },
    ],
    ...(runs ? [...runRows, ...unattendedRows(at)] : []),
  ];
}

function insert([table, row]: [string, object]): string {
  const given = Object.entries(row).filter(([, value]) => value !== undefined);
  const values = given.map(([, value]) =>
    pg.escapeLiteral(typeof value === 'string' ? value : JSON.stringify(value)),
  );
  return `INSERT INTO ${table} (${given.map(([column]) => column).join()}) VALUES (${values.join()})`;
}

export async function seedPlace(database: TestDatabase, options: PlaceOptions = {}): Promise<Place> {
  const at = { ...namePlace(), ...(options.tenantId && { tenantId: options.tenantId }) };
  await database.sql([...identityRows(at, options), ...workspaceRows(at, options)].map(insert).join(';'));
  return at;
}
