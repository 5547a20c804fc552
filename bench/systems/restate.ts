import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@ambit/cli/postgres';
import { Http } from '../rig/http.ts';
import { launch, scratchDir, until } from '../rig/launch.ts';
import { installPeer, RESTATE_SERVER } from './peers.ts';
import { launchServer, type Setting, type System } from './system.ts';

export async function startRestate(setting: Setting, partitions?: number): Promise<System> {
  const modules = installPeer('restate');
  await using resources = new AsyncDisposableStack();
  const { path: dir } = resources.use(await scratchDir());
  const [nodePort, adminPort, ingressPort] = await Promise.all([freePort(), freePort(), freePort()]);
  const listenOn = (port: number): string[] => [
    'listen-mode = "tcp"',
    `bind-address = "127.0.0.1:${port}"`,
    `advertised-address = "http://127.0.0.1:${port}"`,
  ];
  const config = [
    `base-dir = ${JSON.stringify(join(dir, 'data'))}`,
    'disable-telemetry = true',
    ...(partitions ? [`default-num-partitions = ${partitions}`] : []),
    ...listenOn(nodePort),
    '[admin]',
    ...listenOn(adminPort),
    '[ingress]',
    ...listenOn(ingressPort),
  ];
  writeFileSync(join(dir, 'restate.toml'), config.join('\n'));

  const service = resources.use(await launchServer(setting, 'restate-service', { NODE_PATH: modules }));
  const server = resources.use(
    await launch({
      command: [join(modules, RESTATE_SERVER, 'bin/restate-server'), '-c', join(dir, 'restate.toml')],
      env: { DO_NOT_TRACK: '1' },
      logFile: join(setting.options.out, `${setting.name}.log`),
      ready: /Starting Restate/,
    }),
  );
  const admin = resources.use(new Http(`http://127.0.0.1:${adminPort}`));
  const ingress = resources.use(new Http(`http://127.0.0.1:${ingressPort}`));
  const succeeds = (request: Promise<void>): Promise<boolean> =>
    request.then(
      () => true,
      () => false,
    );
  await until('Restate to take the service', () =>
    succeeds(admin.call('POST', '/deployments', {}, { uri: service.announced })),
  );
  await until('Restate to call the service', () => succeeds(ingress.call('POST', '/agent/run', {}, 'hello')));

  const held = resources.move();
  return {
    processes: { worker: [service.pid], restate: [server.pid] },
    async run(_, prompt) {
      // The key makes Restate keep the result for the second request.
      const headers = { 'idempotency-key': prompt };
      const sent = await ingress.json<{ invocationId: string }>('POST', '/agent/run/send', headers, prompt);
      return ingress.json('GET', `/restate/invocation/${sent.invocationId}/attach`, {});
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
