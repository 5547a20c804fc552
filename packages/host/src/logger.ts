import { AsyncLocalStorage } from 'node:async_hooks';
import { Writable } from 'node:stream';
import { isNativeError } from 'node:util/types';
import winston, { type Logger } from 'winston';
import { describeError } from './error-description.ts';
import type { LogLevel } from './settings.ts';

export type { Logger };

/** For correlating log lines only. Authority is a scope that is passed as a value, and never lives here. */
export interface LogContext {
  requestId?: string;
  runId?: string;
  workspaceId?: string;
}

const contexts = new AsyncLocalStorage<LogContext>();

/** Lines logged by `action`, and by what it starts, carry `fields` and nothing of an outer context. */
export function withLogContext<Result>(fields: LogContext, action: () => Result): Result {
  return contexts.run({ ...fields }, action);
}

/** Adds to the current context, if there is one. */
export function addLogContext(fields: LogContext): void {
  const context = contexts.getStore();
  if (context) Object.assign(context, fields);
}

/** Writes JSON lines to standard output. An `error` field that holds an Error goes through `describeError`. */
export function createLogger({ service, level }: { service: string; level: LogLevel }): Logger {
  const logger = winston.createLogger({
    level,
    // Lines are serialised by the stream, after the level filter, so a dropped line costs next to nothing.
    format: { transform: (info) => info },
    transports: new winston.transports.Stream({
      stream: new Writable({
        objectMode: true,
        write(info: winston.Logform.TransformableInfo, _encoding, done): void {
          enqueue(lineOf(service, info));
          done();
        },
      }),
    }),
  });
  // Read inside the logging call. A format could run later, in another request's context.
  return Object.defineProperty(logger, 'defaultMeta', { get: () => contexts.getStore() });
}

function lineOf(service: string, info: winston.Logform.TransformableInfo): string {
  const head = { time: new Date().toISOString(), level: info.level, service, message: info.message };
  if (isNativeError(info.error)) info.error = describeError(info.error);
  try {
    return `${JSON.stringify(Object.assign(head, info))}\n`;
  } catch (error) {
    const { time, level, message } = head;
    return `${JSON.stringify({ time, level, service, message: String(message), fieldsLost: describeError(error) })}\n`;
  }
}

/** A pipe keeps writes up to this size whole, so processes that share one do not split each other's lines. */
const ATOMIC_WRITE_BYTES = 4096;

/** Lines of this span share one write. Only `kill -9` can lose them. */
const FLUSH_MS = 10;

let pending = '';

function enqueue(line: string): void {
  if (pending === '') setTimeout(flush, FLUSH_MS).unref();
  else if (pending.length + line.length > ATOMIC_WRITE_BYTES) flush();
  pending += line;
}

function flush(): void {
  if (pending === '') return;
  process.stdout.write(pending);
  pending = '';
}

process.on('exit', flush);
