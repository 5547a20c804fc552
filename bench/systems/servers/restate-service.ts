import { createServer, type Http2ServerRequest, type Http2ServerResponse } from 'node:http2';
import { createRequire } from 'node:module';
import { announce } from './announce.ts';
import { callModel } from './call-model.ts';

interface Context {
  run(name: string, step: () => Promise<string>): Promise<string>;
}

/** The SDK is not in the project's install, so what is used of it is declared here. NODE_PATH leads to it. */
interface Sdk {
  service(definition: { name: string; handlers: object }): unknown;
  createEndpointHandler(options: {
    services: unknown[];
  }): (request: Http2ServerRequest, response: Http2ServerResponse) => void;
}

const restate = createRequire(import.meta.url)('@restatedev/restate-sdk') as Sdk;
const run = (context: Context, prompt: string): Promise<string> =>
  context.run('model', () => callModel(prompt));
const agent = restate.service({ name: 'agent', handlers: { run } });
await announce(createServer(restate.createEndpointHandler({ services: [agent] })));
