import { randomUUID } from 'node:crypto';
import { isFinal, type Run } from '@ambit/contracts';
import { settlesWithin } from '@ambit/host';
import { waitFor } from '../../harness/wait.ts';
import type { Answer, Client } from './client.ts';
import type { Evidence, Revocation, Story } from './evidence.ts';
import { answerTo, inputOf, type Outside, type Script } from './outside.ts';
import type { Random } from './random.ts';

const REPLAY_MS = 30_000;

export interface Member {
  principalId: string;
  keyId: string;
  key: string;
}

export interface Surroundings {
  client: Client;
  evidence: Evidence;
  adminKey: string;
}

/** One Workspace in a Tenant of its own. Its member starts Runs and gets revoked; its owner watches them. */
export class Customer {
  member!: Member;
  readonly #around: Surroundings;
  #owner!: Member;
  #tenantId!: string;
  #workspaceId!: string;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** `agents` are Agents' bodies by name, put in order. */
  async open(outside: Outside, agents: Record<string, object>, provider: object): Promise<void> {
    const name = `customer-${randomUUID()}`;
    const tenantId = (this.#tenantId = (await this.#create('/v1/tenants', { name })).id);
    this.#workspaceId = (await this.#create('/v1/workspaces', { tenantId, name })).id;
    this.#owner = await this.#newMember('owner');
    this.member = await this.#newMember('member');

    const baseUrl = outside.modelUrl;
    await this.asOwner('PUT', '/v1/providers/model', { kind: 'openai-compatible', baseUrl, ...provider });
    await this.asOwner('PUT', '/v1/tool-servers/kit', { url: outside.toolsUrl });
    await this.asOwner('PUT', '/v1/secrets/hook', { value: name });
    const events = ['run.finished', 'approval.requested'];
    await this.asOwner('PUT', '/v1/webhooks/hook', { url: outside.webhookUrl, events, secret: 'hook' });
    const model = { provider: 'model', name: 'test-model' };
    for (const [agent, body] of Object.entries(agents))
      await this.asOwner('PUT', `/v1/agents/${agent}`, { instructions: '', model, ...body });
    for (const agent of Object.keys(agents)) {
      const deployment = () => this.asOwner('GET', `/v1/agents/${agent}/deployment`);
      await waitFor(async () => (await deployment()).status.phase === 'ready', { timeoutMs: 90_000 });
    }
  }

  asOwner(method: string, path: string, body?: object, headers?: Record<string, string>): Promise<any> {
    return this.#around.client.ok({ key: this.#owner.key, method, path, body, headers });
  }

  /** Undefined when the request is refused because the member has been revoked. */
  async asMember(member: Member, path: string, body: object, headers?: Record<string, string>): Promise<any> {
    const { client, evidence } = this.#around;
    const answer = await client.send({ key: member.key, method: 'POST', path, body, headers });
    if (answer.status < 300) return answer.body;
    if ([401, 403].includes(answer.status) && evidence.revocations.has(member.principalId)) return undefined;
    throw refusal(path, answer);
  }

  async submit(agent: string, script: Script, fields: object = {}, member = this.member): Promise<Story> {
    const { tag } = script;
    const story = this.#begin(agent, script, member);
    const body = { agent, input: inputOf(script), metadata: { tag }, ...fields };
    const run = await this.asMember(member, '/v1/runs', body, { 'idempotency-key': tag });
    story.id = run && this.#note(story, run).id;
    return story;
  }

  /** Puts a schedule, named by the tag, that is due now. */
  async schedule(agent: string, script: Script): Promise<Story> {
    const { tag } = script;
    const story = Object.assign(this.#begin(agent, script, this.#owner), { scheduled: true });
    const at = new Date().toISOString();
    await this.asOwner('PUT', `/v1/schedules/${tag}`, {
      agent,
      input: inputOf(script),
      metadata: { tag },
      at,
    });
    return story;
  }

  /** Long-polls the Run to its end, and approves whatever it asks. */
  async await(story: Story): Promise<void> {
    while (story.id && story.endings.length === 0) {
      const path = `/v1/runs/${story.id}`;
      const run = this.#note(story, await this.asOwner('GET', path, undefined, { prefer: 'wait=10' }));
      for (const { callId } of run.pendingApprovals) {
        story.approvedAt ??= Date.now();
        const call = { method: 'POST', path: `${path}/approvals/${callId}`, body: { approve: true } };
        const answer = await this.#around.client.send({ key: this.#owner.key, ...call });
        if (answer.status >= 300 && answer.body.code !== 'approval_closed') throw refusal(call.path, answer);
      }
    }
  }

  async follow(story: Story, hangUpAt?: number): Promise<void> {
    if (!story.id) return;
    await this.#around.client.follow(this.#owner.key, story.id, (story.events = []), hangUpAt);
    for (const event of story.events) if (event.type === 'run.finished') story.endings.push(event.data);
  }

  async cancel(story: Story): Promise<void> {
    if (!story.id) return;
    story.cancelled = true;
    this.#note(story, await this.asOwner('POST', `/v1/runs/${story.id}/cancel`));
  }

  /** Takes the member's authority away for good, in one of four ways, once a successor is in place. */
  async revoke(random: Random): Promise<void> {
    const { client, evidence, adminKey } = this.#around;
    const successor = await this.#newMember('member');
    const { principalId, keyId } = this.member;
    this.member = successor;
    const call = random.pick([
      { method: 'PATCH', path: `/v1/principals/${principalId}`, body: { status: 'disabled' } },
      { method: 'PUT', path: this.#membership(principalId), body: { role: 'viewer' } },
      { method: 'DELETE', path: this.#membership(principalId) },
      { method: 'DELETE', path: `/v1/api-keys/${keyId}` },
    ]);
    const revocation: Revocation = { sentAt: Date.now() };
    evidence.revocations.set(principalId, revocation);
    const answer = await client.send({ key: adminKey, ...call });
    // A deletion whose first answer was lost finds nothing the second time.
    if (answer.status >= 300 && answer.status !== 404) throw refusal(call.path, answer);
    revocation.acknowledgedAt = Date.now();
  }

  /** Lists every Run, and reads again the streams that were followed. */
  async review(): Promise<void> {
    const { client, evidence } = this.#around;
    const followed = new Map(evidence.stories.filter(({ events }) => events).map((one) => [one.id, one]));
    let cursor: string | null = null;
    do {
      const page = await this.asOwner('GET', `/v1/runs?limit=100${cursor ? `&cursor=${cursor}` : ''}`);
      const runs: Run[] = page.data;
      evidence.listed.push(...runs);
      await Promise.all(
        runs.map(async ({ id, status }) => {
          const story = followed.get(id);
          if (!story || !isFinal(status)) return;
          // A stream that never ends leaves a short replay, which the checks report.
          await settlesWithin(REPLAY_MS, client.follow(this.#owner.key, id, (story.replay = [])));
        }),
      );
      cursor = page.nextCursor;
    } while (cursor);
  }

  /** Resolves once no delivery is pending, or when it is plain that one is stuck. */
  async awaitDeliveries(): Promise<void> {
    const pending = () => this.asOwner('GET', '/v1/webhooks/hook/deliveries?status=pending&limit=1');
    await waitFor(async () => (await pending()).data.length === 0, {
      timeoutMs: 90_000,
      intervalMs: 250,
    }).catch(() => {});
  }

  #begin(agent: string, script: Script, { principalId }: Member): Story {
    const { tag } = script;
    const expectedText = answerTo(script, [tag]).join('');
    const story: Story = { tag, agent, principalId, endings: [], expectedText };
    this.#around.evidence.stories.push(story);
    return story;
  }

  #note(story: Story, run: Run): Run {
    if (isFinal(run.status)) story.endings.push(run);
    return run;
  }

  #membership(principalId: string): string {
    return `/v1/workspaces/${this.#workspaceId}/members/${principalId}`;
  }

  #create(path: string, body: object, method = 'POST'): Promise<any> {
    return this.#around.client.ok({ key: this.#around.adminKey, method, path, body });
  }

  async #newMember(role: string): Promise<Member> {
    const principal = { tenantId: this.#tenantId, kind: 'service', displayName: role };
    const { id: principalId } = await this.#create('/v1/principals', principal);
    await this.#create(this.#membership(principalId), { role }, 'PUT');
    const wanted = { principalId, workspaceId: this.#workspaceId, name: role };
    const { id: keyId, key } = await this.#create('/v1/api-keys', wanted);
    return { principalId, keyId, key };
  }
}

function refusal(path: string, { status, body }: Answer): Error {
  return new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
}
