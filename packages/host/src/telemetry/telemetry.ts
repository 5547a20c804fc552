import { settlesWithin } from '../deadline.ts';
import type { Logger } from '../logger.ts';
import type { TelemetrySettings } from '../settings.ts';
import type { Metrics } from './metrics.ts';
import type { Tracing } from './tracing.ts';

/** With the rest of a shutdown, this stays within the seconds that follow the grace period. */
const LAST_SPANS_MS = 500;

/**
 * This process's instruments. Each is there only if it is configured, so `telemetry.metrics?.…`
 * does not even evaluate its arguments otherwise, and no library is loaded for it.
 */
export const telemetry: { metrics?: Metrics; tracing?: Tracing } = {};

export interface StartedTelemetry {
  metricsUrl?: string;
  /** Sends the spans that are still buffered. */
  flush(): Promise<void>;
}

export async function startTelemetry(
  service: string,
  { host, metricsPort, traceRatio }: TelemetrySettings,
  log: Logger,
): Promise<StartedTelemetry> {
  if (traceRatio !== undefined)
    telemetry.tracing = new (await import('./tracing.ts')).Tracing(`ambit-${service}`, traceRatio, log);
  let metricsUrl: string | undefined;
  if (metricsPort !== undefined) {
    const [{ Metrics }, { serveMetrics }] = await Promise.all([
      import('./metrics.ts'),
      import('./scrape.ts'),
    ]);
    telemetry.metrics = new Metrics();
    metricsUrl = await serveMetrics(telemetry.metrics, { host, port: metricsPort }, log);
  }
  return {
    metricsUrl,
    async flush() {
      if (telemetry.tracing) await settlesWithin(LAST_SPANS_MS, telemetry.tracing.flush());
    },
  };
}
