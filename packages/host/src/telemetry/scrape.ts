import { createServer } from 'node:http';
import { settlesWithin } from '../deadline.ts';
import type { Logger } from '../logger.ts';
import { listen } from '../service.ts';
import type { Metrics } from './metrics.ts';

/** Well below Prometheus's 10 s, so that a slow database does not hide the process's own metrics. */
const CENSUS_MS = 3_000;

async function scrape(metrics: Metrics, log: Logger): Promise<string> {
  const { census, dependencies } = metrics.probes;
  const counted = Promise.resolve(census?.()).catch(
    (error: unknown) => void log.warn('Census failed', { error }),
  );
  const [inTime, up] = await Promise.all([settlesWithin(CENSUS_MS, counted), dependencies?.()]);
  metrics.showCensus(inTime ? await counted : undefined);
  if (up) metrics.showDependencies(up);
  return metrics.registry.metrics();
}

/** Serves `/metrics` until the process exits, so that a drain can be watched. Answers its URL. */
export async function serveMetrics(
  metrics: Metrics,
  address: { host: string; port: number },
  log: Logger,
): Promise<string> {
  // Scrapes that overlap share one answer, so they hold one database connection between them.
  let underWay: Promise<string> | undefined;
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end('Try /metrics.\n');
    (underWay ??= scrape(metrics, log).finally(() => (underWay = undefined))).then(
      (text) => response.writeHead(200, { 'content-type': metrics.registry.contentType }).end(text),
      (error: unknown) => {
        log.error('Scrape failed', { error });
        response.writeHead(500).end();
      },
    );
  });
  return `${await listen(server, address)}/metrics`;
}
