import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** The unfinished Runs and the workers of the whole instance. */
export interface Census {
  runs: Record<'ready' | 'limited' | 'blocked' | 'waiting' | 'running', number>;
  longestWaitMs: number;
  workers: number;
  slots: number;
}

/** What is asked at each scrape. */
export interface Probes {
  dependencies?: () => Promise<{ database: boolean; queue: boolean }>;
  census?: () => Promise<Census>;
}

const QUICK_SECONDS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];
const SLOW_SECONDS = [0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900, 3600];

/** Every label's values come from a fixed list in the code. None is a name or an id that a Tenant chose. */
export class Metrics {
  readonly registry: Registry = new Registry();
  probes: Probes = {};

  readonly #requests = this.#counter(
    'http_requests_total',
    'Requests answered.',
    'method',
    'route',
    'status',
  );
  readonly #ended = this.#counter('runs_ended_total', 'Runs that ended.', 'status', 'code');
  readonly #succeeded = this.#ended.labels('succeeded', '');
  readonly #runSeconds = this.#histogram(
    'run_duration_seconds',
    'From submission to the end, for Runs that a worker ended.',
    SLOW_SECONDS,
  );
  readonly #startSeconds = this.#histogram(
    'run_start_delay_seconds',
    'From submission to the first claim.',
    SLOW_SECONDS,
  );
  readonly #modelRequests = this.#counter('model_requests_total', 'Requests to models.', 'kind', 'outcome');
  readonly #firstTokenSeconds = this.#histogram(
    'model_first_token_seconds',
    'From a request to a model to its first text.',
    SLOW_SECONDS,
  );
  readonly #tokens = this.#counter('tokens_total', 'Tokens, as budgets count them.', 'direction');
  readonly #inputTokens = this.#tokens.labels('input');
  readonly #outputTokens = this.#tokens.labels('output');
  readonly #toolCalls = this.#counter('tool_calls_total', 'Calls sent to tools.', 'outcome');
  readonly #denials = this.#counter('denials_total', 'Refusals for want of authority.', 'of', 'reason');
  readonly #revocationSeconds = this.#histogram(
    'revocation_delay_seconds',
    'From the commit of a revocation until all of its Runs had ended.',
    QUICK_SECONDS,
  );
  readonly #recoveries = this.#counter('recoveries_total', 'Runs that the sweep queued again.', 'reason');
  readonly #reconciliations = this.#counter('reconciliations_total', 'Reconciler iterations.', 'outcome');
  readonly #reconcileSeconds = this.#histogram(
    'reconciliation_duration_seconds',
    'Length of a reconciler iteration.',
    QUICK_SECONDS,
  );
  readonly #changes = this.#counter('deployment_changes_total', 'Changes of Deployment status.', 'phase');

  readonly #up = this.#gauge('dependency_up', 'Whether this process can use it.', 'dependency');
  readonly #runs = this.#gauge('runs', 'Unfinished Runs of the instance.', 'state');
  readonly #backlogAge = this.#gauge('backlog_age_seconds', 'The longest present wait of a ready Run.');
  readonly #workers = this.#gauge('workers', 'Workers with a heartbeat.');
  readonly #slots = this.#gauge('worker_slots', 'Runs that those workers can execute at once.');

  constructor() {
    // At the default of 10 ms, sampling the event loop would be most of an idle process's work.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    // Prometheus sees no increase in a series that starts at 1, and alerts watch these.
    this.#succeeded.inc(0);
    this.#ended.labels('failed', 'internal').inc(0);
    for (const reason of ['lease_expired', 'job_lost']) this.#recoveries.inc({ reason }, 0);
    for (const outcome of ['succeeded', 'failed']) this.#reconciliations.inc({ outcome }, 0);
    this.showCensus(undefined);
  }

  probe(probes: Probes): void {
    this.probes = probes;
  }

  requestAnswered(method: string, route: string, status: number): void {
    this.#requests.inc({ method, route, status });
  }

  runStarted(delayMs: number): void {
    this.#startSeconds.observe(delayMs / 1000);
  }

  /** For a Run that its worker ended. It has a `code` if it failed. */
  runEnded(ageMs: number, code: string | undefined): void {
    this.#runSeconds.observe(ageMs / 1000);
    if (code === undefined) this.#succeeded.inc();
    else this.runsStopped(code, 1);
  }

  runsStopped(code: string, count: number): void {
    if (count > 0) this.#ended.inc({ status: code === 'cancelled' ? code : 'failed', code }, count);
  }

  modelAnswered(kind: string, outcome: string): void {
    this.#modelRequests.inc({ kind, outcome });
  }

  firstToken(afterMs: number): void {
    this.#firstTokenSeconds.observe(afterMs / 1000);
  }

  tokensUsed({ inputTokens, outputTokens }: { inputTokens: number; outputTokens: number }): void {
    this.#inputTokens.inc(inputTokens);
    this.#outputTokens.inc(outputTokens);
  }

  toolAnswered(outcome: string): void {
    this.#toolCalls.inc({ outcome });
  }

  denied(of: 'request' | 'run', reason: string, count = 1): void {
    if (count > 0) this.#denials.inc({ of, reason }, count);
  }

  revoked(afterMs: number): void {
    this.#revocationSeconds.observe(afterMs / 1000);
  }

  recovered(reason: 'lease_expired' | 'job_lost'): void {
    this.#recoveries.inc({ reason });
  }

  reconciled(outcome: 'succeeded' | 'failed', durationMs: number): void {
    this.#reconciliations.inc({ outcome });
    this.#reconcileSeconds.observe(durationMs / 1000);
  }

  deploymentChanged(phase: string): void {
    this.#changes.inc({ phase });
  }

  showDependencies({ database, queue }: { database: boolean; queue: boolean }): void {
    this.#up.set({ dependency: 'database' }, Number(database));
    this.#up.set({ dependency: 'queue' }, Number(queue));
  }

  /** Without a census its gauges are absent. A zero would tell an autoscaler that there is no work. */
  showCensus(census: Census | undefined): void {
    this.#runs.reset();
    for (const gauge of [this.#backlogAge, this.#workers, this.#slots]) gauge.remove();
    if (!census) return;
    for (const [state, count] of Object.entries(census.runs)) this.#runs.set({ state }, count);
    this.#backlogAge.set(census.longestWaitMs / 1000);
    this.#workers.set(census.workers);
    this.#slots.set(census.slots);
  }

  #counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `ambit_${name}`, help, labelNames, registers: [this.registry] });
  }

  #gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new Gauge({ name: `ambit_${name}`, help, labelNames, registers: [this.registry] });
  }

  #histogram(name: string, help: string, buckets: number[]): Histogram {
    return new Histogram({ name: `ambit_${name}`, help, buckets, registers: [this.registry] });
  }
}
