import { once } from 'node:events';
import { flushCompileCache } from 'node:module';
import {
  apiSettings,
  createLogger,
  describeError,
  startTelemetry,
  workerSettings,
  type ApiSettings,
  type Logger,
  type Service,
  type WorkerSettings,
} from '@ambit/host';
import { stopSignal } from '../stop-signal.ts';

/** What a service tells a supervising parent, once. */
export interface ReadyMessage {
  url?: string;
}

/** After the grace period a worker still has to hand its Runs back. */
const CLOSING_MS = 4000;

export async function api(): Promise<void> {
  const settings = apiSettings(process.env);
  await serve('api', settings, async (log) => (await import('@ambit/api')).startApi(settings, log));
}

export async function worker(): Promise<void> {
  const settings = workerSettings(process.env);
  await serve('worker', settings, async (log) => (await import('@ambit/worker')).startWorker(settings, log));
}

async function serve(
  name: string,
  settings: ApiSettings | WorkerSettings,
  start: (log: Logger) => Promise<Service>,
): Promise<void> {
  const { logLevel, shutdownGraceMs } = settings;
  const log = createLogger({ service: name, level: logLevel });
  const crash = (error: unknown): never => {
    log.error('crashed', { error: describeError(error) });
    process.exit(1);
  };
  // Node's own report would print the error's message, which can quote a prompt.
  process.on('uncaughtException', crash);

  const stop = stopSignal();
  const stopRequested = once(stop, 'abort').then(() => {
    setTimeout(() => {
      log.error('shutdown timed out');
      process.exit(1);
    }, shutdownGraceMs + CLOSING_MS);
  });

  const telemetry = await startTelemetry(name, settings, log);
  const service = await start(log);
  log.info('ready', { url: service.url, metricsUrl: telemetry.metricsUrl, pid: process.pid });
  process.send?.({ url: service.url } satisfies ReadyMessage);
  // Node would save it at exit, which a killed process never reaches.
  flushCompileCache();

  await stopRequested;
  log.info('stopping', { signal: stop.reason });
  await service.stop().catch(crash);
  await telemetry.flush();
  log.info('stopped');
  // The logger writes on the next turn, and a slow reader of the pipe may need longer still.
  setImmediate(() => process.stdout.write('', () => process.exit(0)));
}
