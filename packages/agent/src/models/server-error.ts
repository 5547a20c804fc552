import type { ResponseHeaders } from '../egress/exchange.ts';
import { retryAfterMs } from './backoff.ts';
import { TransientFailure } from './model.ts';
import { RunFailure } from '../run-failure.ts';
import type { Endpoint } from './endpoint.ts';
import { type Fields, fieldsOf, parseJson, textOf } from './json.ts';

/** A longer error body is left out whole: cutting it could leave half a key that redaction would miss. */
export const MAX_ERROR_BYTES = 256 * 1024;

/** Errors that waiting does not cure, whatever status they come with. */
const LASTING = new Set<unknown>([
  'insufficient_quota',
  'exceed_context_size_error',
  'context_length_exceeded',
]);

/** The failure that a response other than 2xx stands for. */
export function responseFailure(
  endpoint: Endpoint,
  status: number,
  headers: ResponseHeaders,
  body = '',
): RunFailure {
  const answered = `The model server answered ${status}`;
  if (status < 400) {
    return new RunFailure(
      'model_rejected',
      `${answered}, a redirect, which is never followed. Check its baseUrl.`,
    );
  }
  const { error, text } = readError(body);
  const message = text === '' ? `${answered}.` : `${answered}: ${endpoint.redact(text)}`;
  if (!isTransient(status, error)) return new RunFailure('model_rejected', message);
  return new TransientFailure('model_unavailable', message, retryAfterMs(headers));
}

/** The failure that an error inside a 200 response stands for. */
export function inlineFailure(endpoint: Endpoint, body: string): RunFailure {
  const { error, text } = readError(body);
  const message = `The model server reported an error in its answer: ${endpoint.redact(text)}`;
  const code = Number(error.code);
  const status = code >= 400 && code < 600 ? code : error.type === 'invalid_request_error' ? 400 : 500;
  if (!isTransient(status, error)) return new RunFailure('model_rejected', message);
  return new TransientFailure('model_unavailable', message);
}

function isTransient(status: number, error: Fields): boolean {
  return (
    (status === 408 || status === 429 || status >= 500) &&
    !LASTING.has(error.code) &&
    !LASTING.has(error.type)
  );
}

/** Servers send `{error: {message}}`, the same in a list, `{error: text}`, `{message}`, `{detail}` or plain text. */
function readError(body: string): { error: Fields; text: string } {
  const json = parseJson(body);
  const outer = fieldsOf(Array.isArray(json) ? json[0] : json);
  const error = typeof outer.error === 'object' && outer.error !== null ? fieldsOf(outer.error) : outer;
  return {
    error,
    text:
      textOf(error.message ?? error.Message) || textOf(error.error) || textOf(error.detail) || body.trim(),
  };
}
