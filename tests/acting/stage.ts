import { ok, startCluster, waitFor, type Caller, type ClusterOptions } from '../harness/index.ts';
import { startModelServer, type Handler } from '../harness/model-server.ts';
import { startToolServer } from '../harness/tool-server.ts';

export const QUICK_RECOVERY = { AMBIT_LEASE_SECONDS: '3', AMBIT_SWEEP_INTERVAL_SECONDS: '0.2' };
/** With the sweep out of the way, only the quick path can move a Run on. */
export const NO_SWEEP = { AMBIT_SWEEP_INTERVAL_SECONDS: '3600' };

export const say =
  (text: string): Handler =>
  (_, reply) =>
    reply.text(text).finish();

export const call =
  (...calls: [name: string, input?: unknown][]): Handler =>
  (_, reply) => {
    for (const [name, input = {}] of calls) reply.toolCall(name, input);
    reply.finish();
  };

export const toolResults = (request: { body: any }): string[] =>
  request.body.messages.filter((message) => message.role === 'tool').map((message) => message.content);

export const settled = (caller: Caller, id: string) =>
  ok(caller.get(`/v1/runs/${id}`).set('prefer', 'wait=40'));

export const runToRest = (caller: Caller, body: object) =>
  ok(caller.post('/v1/runs', body).set('prefer', 'wait=40'));

export const reaches = (caller: Caller, id: string, status: string) =>
  waitFor(async () => {
    const run = await ok(caller.get(`/v1/runs/${id}`));
    return run.status === status && run;
  });

export const eventsOf = async (caller: Caller, id: string) => (await caller.events(id)).all();

/** One cluster for a file. Each test sets a scene in it: a Workspace with a model, a tool server and an Agent. */
export function useStage(options: ClusterOptions = {}) {
  const stage = {
    cluster: undefined as unknown as Awaited<ReturnType<typeof startCluster>>,
    async scene(tools: Parameters<typeof startToolServer>[0] = {}, agent: any = {}) {
      const { cluster } = stage;
      const model = servers.use(await startModelServer());
      const server = servers.use(await startToolServer(tools));
      const workspace = await cluster.newWorkspace();
      const { owner } = workspace;
      await ok(owner.put('/v1/tool-servers/kit', { url: server.url }));
      const listed = (agent.tools ?? Object.keys(tools).map((name) => ({ name }))).map((tool) =>
        tool.agent ? tool : { server: 'kit', ...tool },
      );
      const deploy = (name: string, body: object = {}) =>
        cluster.deployAgent(owner, name, { modelUrl: model.url, instructions: name, agent: body });
      for (const other of agent.others ?? []) await deploy(other.name, other.agent);
      await deploy('main', { ...agent, others: undefined, tools: listed });
      return {
        model,
        server,
        workspace,
        owner,
        deploy,
        member: await cluster.newMember(workspace, 'member'),
      };
    },
  };
  const servers = new AsyncDisposableStack();
  beforeAll(async () => {
    stage.cluster = servers.use(await startCluster(options));
  });
  afterAll(() => servers.disposeAsync());
  return stage;
}
