import { AmbitClient } from '@ambit/client';
import type { Page, Run, Timing } from '@ambit/contracts';
import type { TestIssuer } from '@ambit/tests/harness/issuer';
import type { Http } from '../rig/http.ts';
import { until } from '../rig/launch.ts';
import { MODEL_NAME } from '../rig/model.ts';

export const AGENT = 'bench';
const TOKEN_SECONDS = 86_400;
const SPEC = { instructions: 'Be brief.', model: { provider: AGENT, name: MODEL_NAME } };

/** A Principal in one Workspace. `key` is an API key or a JWT. */
export class Member {
  readonly principalId: string;
  readonly workspaceId: string;
  readonly key: string;
  readonly client: AmbitClient;
  /** For the `ambit` command. */
  readonly environment: Record<string, string>;
  readonly #http: Http;
  readonly #headers: Record<string, string>;

  constructor(http: Http, principalId: string, workspaceId: string, key: string) {
    this.principalId = principalId;
    this.workspaceId = workspaceId;
    this.key = key;
    this.client = new AmbitClient({ url: http.origin, apiKey: key, retries: 0 });
    this.environment = { AMBIT_URL: http.origin, AMBIT_API_KEY: key };
    this.#http = http;
    this.#headers = { authorization: `Bearer ${key}` };
  }

  /** Returns the Run's id. */
  async submit(input: string): Promise<string> {
    return (await this.#http.json<Run>('POST', '/v1/runs', this.#headers, { agent: AGENT, input })).id;
  }

  list(query: Record<string, string>): Promise<Page<Run>> {
    return this.#http.json('GET', `/v1/runs?${new URLSearchParams(query).toString()}`, this.#headers);
  }

  /** Submits a Run and waits for its end, in one request. */
  run(request: { input: string; threadId?: string }): Promise<Run> {
    return this.#http.json(
      'POST',
      '/v1/runs',
      { ...this.#headers, prefer: 'wait=60' },
      { agent: AGENT, ...request },
    );
  }

  /** Waits for the Run to end. */
  result(runId: string): Promise<Run> {
    return this.#http.json('GET', `/v1/runs/${runId}`, { ...this.#headers, prefer: 'wait=60' });
  }

  /** Reads the Run's events to their end, and returns the streamed text. */
  async follow(runId: string, onEvent?: (type: string | undefined) => void): Promise<string> {
    let text = '';
    await this.#http.events(`/v1/runs/${runId}/events`, this.#headers, ({ event, data }) => {
      onEvent?.(event);
      if (event === 'output.delta') text += (JSON.parse(data) as { text: string }).text;
      if (event === 'run.finished') outputOf(JSON.parse(data) as Run);
    });
    return text;
  }

  post<Answer>(path: string, body: object): Promise<Answer> {
    return this.#http.json('POST', path, this.#headers, body);
  }

  /** Gives the data of each event in the answer. A body makes it a POST. */
  stream(path: string, body: object | undefined, onData: (data: string) => void): Promise<void> {
    const headers = { ...this.#headers, accept: 'application/json, text/event-stream' };
    return this.#http.events(path, headers, ({ data }) => onData(data), body);
  }

  /** Puts the Agent on this model, with a tool if one is given, and waits until it is ready. */
  async deploy(modelOrigin: string, tool?: { url: string; name: string }): Promise<void> {
    const { providers, toolServers, agents } = this.client;
    await providers.put(AGENT, { kind: 'openai-compatible', baseUrl: `${modelOrigin}/v1` });
    if (tool) await toolServers.put(AGENT, { url: tool.url });
    await agents.put(AGENT, { ...SPEC, tools: tool && [{ server: AGENT, name: tool.name }] });
    await until('a ready Deployment', async () => (await agents.deployment(AGENT)).status.phase === 'ready');
  }

  putSchedule(name: string, timing: Partial<Timing>): Promise<void> {
    return this.#http.call('PUT', `/v1/schedules/${name}`, this.#headers, {
      agent: AGENT,
      input: name,
      ...timing,
    });
  }
}

/** Throws unless the Run has succeeded. */
export function outputOf(run: Run): string | undefined {
  if (run.status === 'succeeded') return run.output?.text;
  throw new Error(`Run ${run.id} is ${run.status}: ${JSON.stringify(run.error)}`);
}

export class Administrator {
  readonly #http: Http;
  readonly #headers: Record<string, string>;
  #named = 0;

  constructor(http: Http, key: string) {
    this.#http = http;
    this.#headers = { authorization: `Bearer ${key}` };
  }

  newTenant(): Promise<string> {
    return this.#create('/v1/tenants', { name: this.#name() });
  }

  /** The owner of a new Workspace. */
  async newOwner(tenantId: string): Promise<Member> {
    const workspaceId = await this.#create('/v1/workspaces', { tenantId, name: this.#name() });
    return this.newMember(tenantId, workspaceId, 'owner');
  }

  async newMember(tenantId: string, workspaceId: string, role: string): Promise<Member> {
    const principal = { tenantId, kind: 'service', displayName: this.#name() };
    const principalId = await this.#create('/v1/principals', principal);
    const membership = `/v1/workspaces/${workspaceId}/members/${principalId}`;
    await this.#http.call('PUT', membership, this.#headers, { role });
    const request = { principalId, workspaceId, name: this.#name() };
    const { key } = await this.#http.json<{ key: string }>('POST', '/v1/api-keys', this.#headers, request);
    return new Member(this.#http, principalId, workspaceId, key);
  }

  /** Links the member to an identity at the issuer, and returns it with a JWT in place of its key. */
  async signIn({ principalId, workspaceId }: Member, issuer: TestIssuer): Promise<Member> {
    const identity = { issuer: issuer.url, subject: principalId };
    await this.#http.call('PATCH', `/v1/principals/${principalId}`, this.#headers, { identity });
    const token = await issuer.sign({ sub: principalId, exp: Math.floor(Date.now() / 1000) + TOKEN_SECONDS });
    return new Member(this.#http, principalId, workspaceId, token);
  }

  setStatus(kind: 'tenants' | 'principals', id: string, status: 'active' | 'disabled'): Promise<void> {
    return this.#http.call('PATCH', `/v1/${kind}/${id}`, this.#headers, { status });
  }

  async #create(path: string, body: object): Promise<string> {
    return (await this.#http.json<{ id: string }>('POST', path, this.#headers, body)).id;
  }

  #name(): string {
    return `bench-${this.#named++}`;
  }
}
