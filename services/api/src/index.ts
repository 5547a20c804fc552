import { once } from 'node:events';
import { Control } from '@ambit/control';
import { listen, settlesWithin, telemetry, type ApiSettings, type Logger, type Service } from '@ambit/host';
import { createApp } from './app.ts';
import { serverFor } from './http/server.ts';
import { Capacity } from './http/capacity.ts';
import { createAuthenticator } from './identity/authenticate.ts';

export { ROUTES } from './routes.ts';

const IDLE_CHECK_MS = 50;

export async function startApi(settings: ApiSettings, log: Logger): Promise<Service> {
  await using starting = new AsyncDisposableStack();
  const control = starting.use(await Control.open('api', settings, log));
  telemetry.metrics?.probe({
    dependencies: () => control.readiness(),
    census: () => control.store.lookups.census(),
  });
  const app = createApp(control, createAuthenticator(control, log), new Capacity(settings), settings, log);
  const server = serverFor(app);
  // A caller that asks first is told to send its body only once that will be read.
  server.on('checkContinue', app);
  const url = await listen(server, settings);

  const resources = starting.move();
  return {
    url,
    async stop() {
      const closed = once(server.close(), 'close');
      control.readers.close();
      // A connection whose request ends from now on would otherwise be kept alive.
      using _closing = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
      if (!(await settlesWithin(settings.shutdownGraceMs, closed))) server.closeAllConnections();
      await resources.disposeAsync();
    },
  };
}
