import { AsyncLocalStorage } from 'node:async_hooks';
import {
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Attributes,
  type Context,
  type Span,
  type Tracer,
} from '@opentelemetry/api';
import { setGlobalErrorHandler, W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { resourceFromAttributes } from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  ParentBasedSampler,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import type { Logger } from '../logger.ts';

export type { Span };

export interface SpanOptions {
  kind?: keyof typeof SpanKind;
  /** Names, ids, counts and codes. Never a prompt, an answer, a tool's arguments or an error's message. */
  attributes?: Attributes;
  /** A W3C `traceparent`, or null to begin a trace. Without it, the parent is the span under way. */
  parent?: string | null;
  /** For a span that began this long ago. */
  agoMs?: number;
}

/** Sends spans over OTLP. Nothing is patched or detected: the only spans are those that Ambit starts. */
export class Tracing {
  readonly #provider: TracerProvider;
  readonly #tracer: Tracer;
  readonly #contexts = new AsyncLocalStorage<Context>();
  readonly #propagator = new W3CTraceContextPropagator();

  constructor(service: string, ratio: number, log: Logger) {
    setGlobalErrorHandler((error) => void log.warn('Spans were not exported', { error }));
    const sampler = new TraceIdRatioBasedSampler(ratio);
    this.#provider = new TracerProvider({
      resource: resourceFromAttributes({ 'service.name': service }),
      // The ratio is a function of the trace id, so a worker agrees with the API and no caller's flag raises it.
      sampler: new ParentBasedSampler({ root: sampler, remoteParentSampled: sampler }),
      spanProcessors: [new BatchSpanProcessor({ exporter: new OTLPTraceExporter() })],
    });
    this.#tracer = this.#provider.getTracer('ambit');
  }

  start(name: string, { kind = 'INTERNAL', attributes, parent, agoMs }: SpanOptions = {}): Span {
    const context =
      parent === undefined
        ? this.#context()
        : this.#propagator.extract(ROOT_CONTEXT, { traceparent: parent }, defaultTextMapGetter);
    const startTime = agoMs === undefined ? undefined : new Date(Date.now() - agoMs);
    return this.#tracer.startSpan(name, { kind: SpanKind[kind], attributes, startTime }, context);
  }

  /** Makes `span` the one under way, for `work` and for what it starts. */
  under<Result>(span: Span, work: () => Result): Result {
    return this.#contexts.run(trace.setSpan(ROOT_CONTEXT, span), work);
  }

  /** A span that lasts as long as `work`. */
  async around<Result>(
    name: string,
    options: SpanOptions,
    work: (span: Span) => Promise<Result>,
  ): Promise<Result> {
    const span = this.start(name, options);
    try {
      return await this.under(span, () => work(span));
    } catch (error) {
      const { code, name: type } = error as Error & { code?: unknown };
      this.fail(span, typeof code === 'string' ? code : type);
      throw error;
    } finally {
      span.end();
    }
  }

  fail(span: Span, type: string): void {
    span.setAttribute('error.type', type).setStatus({ code: SpanStatusCode.ERROR });
  }

  current(): Span | undefined {
    return trace.getSpan(this.#context());
  }

  /** Of the span under way. */
  traceparent(): string | undefined {
    const carrier: { traceparent?: string } = {};
    this.#propagator.inject(this.#context(), carrier, defaultTextMapSetter);
    return carrier.traceparent;
  }

  /** A failure has already been logged. */
  async flush(): Promise<void> {
    await this.#provider.forceFlush().catch(() => {});
  }

  #context(): Context {
    return this.#contexts.getStore() ?? ROOT_CONTEXT;
  }
}
