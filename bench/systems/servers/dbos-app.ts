import { createRequire } from 'node:module';
import { callModel } from './call-model.ts';
import { markEnded, serveRuns } from './runs-api.ts';

type Workflow = (id: string, prompt: string) => Promise<string>;

/** The SDK is not in the project's install, so what is used of it is declared here. NODE_PATH leads to it. */
interface Sdk {
  setConfig(config: object): void;
  launch(): Promise<void>;
  registerWorkflow(workflow: Workflow, config: { name: string }): Workflow;
  registerQueue(name: string, options: { minPollingIntervalMs: number }): Promise<unknown>;
  runStep(step: () => Promise<string>, config: { name: string }): Promise<string>;
  startWorkflow(workflow: Workflow, params: object): (...args: Parameters<Workflow>) => Promise<unknown>;
  getResult(id: string, options: { pollingIntervalMs: number }): Promise<string | null>;
}

const { DBOS } = createRequire(import.meta.url)('@dbos-inc/dbos-sdk') as { DBOS: Sdk };
const run = DBOS.registerWorkflow(
  (id, prompt) => DBOS.runStep(() => callModel(prompt), { name: 'model' }).finally(() => markEnded(id)),
  { name: 'run' },
);
DBOS.setConfig({ name: 'bench', systemDatabaseUrl: process.env.DATABASE_URL, enableOTLP: false });
await DBOS.launch();
await DBOS.registerQueue('runs', { minPollingIntervalMs: 1 });

await serveRuns({
  submit: (id, input) => DBOS.startWorkflow(run, { workflowID: id, queueName: 'runs' })(id, input),
  storedResult: (id) => DBOS.getResult(id, { pollingIntervalMs: 1 }),
});
