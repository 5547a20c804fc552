import { randomUUID } from 'node:crypto';
import {
  ok,
  startCluster,
  waitFor,
  type Caller,
  type Cluster,
  type ClusterOptions,
  type Member,
  type StreamedEvent,
  type TestWorkspace,
} from '../harness/index.ts';
import { hold, startModelServer, type ModelServer, type SeenRequest } from '../harness/model-server.ts';

export const MODEL_KEY = 'sk-stage-model-key';

/**
 * A cluster for the tests of one file or `describe`. Its Workspace has two Agents: `echo`, and `held`,
 * whose model answers only when a test makes it.
 */
export class Stage {
  cluster!: Cluster;
  model!: ModelServer;
  workspace!: TestWorkspace;
  owner!: Member;

  constructor(options: ClusterOptions = {}) {
    const resources = new AsyncDisposableStack();
    beforeAll(async () => {
      this.model = resources.use(await startModelServer());
      this.model.respond(hold);
      this.cluster = resources.use(await startCluster(options));
      this.workspace = await this.newWorkspace();
      this.owner = this.workspace.owner;
      await this.cluster.deployAgent(this.owner, 'echo');
    });
    afterAll(() => resources.disposeAsync());
  }

  /** A Workspace with the Agent `held`. */
  async newWorkspace(within?: { tenantId: string }): Promise<TestWorkspace> {
    const workspace = await this.cluster.newWorkspace(within);
    await this.cluster.deployAgent(workspace.owner, 'held', { modelUrl: this.model.url, apiKey: MODEL_KEY });
    return workspace;
  }

  member(role: string): Promise<Member> {
    return this.cluster.newMember(this.workspace, role);
  }

  /** Submits a Run of `held`. Its input is unique, which tells its model requests from the others. */
  submit(caller: Caller = this.owner, fields: object = {}): Promise<any> {
    return ok(caller.post('/v1/runs', { agent: 'held', input: `prompt-${randomUUID()}`, ...fields }));
  }

  /** Submits, and waits until the model has been asked. */
  async start(caller?: Caller, fields?: object): Promise<{ run: any; request: SeenRequest }> {
    const run = await this.submit(caller, fields);
    return { run, request: await this.request(run) };
  }

  requests(run: { input: string }): SeenRequest[] {
    return this.model.requests.filter(({ body }) => body.messages.at(-1).content === run.input);
  }

  request(run: { input: string }, nth = 1): Promise<SeenRequest> {
    return waitFor(() => this.requests(run)[nth - 1]);
  }

  read(run: { id: string }, caller: Caller = this.owner): Promise<any> {
    return ok(caller.get(`/v1/runs/${run.id}`));
  }

  ended(run: { id: string }, caller: Caller = this.owner): Promise<any> {
    return ok(caller.get(`/v1/runs/${run.id}`).set('prefer', 'wait=40'));
  }

  echo(input: unknown, caller: Caller = this.owner, fields: object = {}): Promise<any> {
    return ok(caller.post('/v1/runs', { agent: 'echo', input, ...fields }).set('prefer', 'wait=40'));
  }

  /** What the audit log holds about a Run, whoever may still read it. */
  audited(run: { id: string }): Promise<{ action: string; outcome: string; reason: string | null }[]> {
    return this.cluster.database.sql(
      'SELECT action, outcome, reason FROM audit_events WHERE target_id = $1 ORDER BY sequence',
      [run.id],
    );
  }

  async stopWorkers(signal?: NodeJS.Signals): Promise<void> {
    await Promise.all(this.cluster.workers.map((worker) => worker.stop(signal)));
  }
}

/** The text that a reader of these events ends up with. */
export function textOf(events: StreamedEvent[]): string {
  return events
    .slice(events.findLastIndex(({ type }) => type === 'output.reset') + 1)
    .map(({ type, data }) => (type === 'output.delta' ? data.text : ''))
    .join('');
}

export function expectGapless(events: StreamedEvent[]): void {
  expect(events.map(({ id }) => id)).toEqual(events.map((_, index) => index + 1));
}
