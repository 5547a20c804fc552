import type { RunErrorCode } from '@ambit/contracts';
import { type BodyReader, type ResponseHeaders, wholeBody } from '../egress/exchange.ts';
import type { Probe } from '../models/model.ts';
import { RunFailure } from '../run-failure.ts';
import type { Endpoint } from './endpoint.ts';
import { fieldsOf, itemsOf, parseJson, textOf } from './json.ts';
import { MAX_ERROR_BYTES, responseFailure } from './server-error.ts';

const MAX_LIST_BYTES = 8 * 1024 * 1024;

/** The server is there but does not say what it serves, so only a Run can tell. */
const UNLISTED: Probe = { answered: true, serves: () => true };

const REASONS: Partial<Record<RunErrorCode, string>> = {
  egress_refused: 'EgressRefused',
  secret_unreadable: 'SecretUnreadable',
};

export async function probeModelList(endpoint: Endpoint, signal: AbortSignal): Promise<Probe> {
  try {
    return await endpoint.send('/models', undefined, {
      signal,
      open: (status, headers) =>
        status < 300 ? wholeBody(MAX_LIST_BYTES, readList) : refusalReader(endpoint, status, headers),
    });
  } catch (error) {
    if (error instanceof RunFailure && error !== signal.reason) {
      return {
        answered: false,
        reason: REASONS[error.code] ?? 'ProviderUnreachable',
        message: error.message,
      };
    }
    const [reason, what] = signal.aborted
      ? ['ProviderTimedOut', 'did not answer in time']
      : ['ProviderError', 'sent an answer that could not be read'];
    return { answered: false, reason, message: `The model server at ${endpoint.url.host} ${what}.` };
  }
}

function refusalReader(endpoint: Endpoint, status: number, headers: ResponseHeaders): BodyReader<Probe> {
  return wholeBody(MAX_ERROR_BYTES, (body = '') => {
    const hasNoList = status === 404 || status === 405 || status === 501;
    // A restricted key may be good for completions and still be refused the list.
    const mayNotList = (status === 401 || status === 403) && /scope|permission/i.test(body);
    if (hasNoList || mayNotList) return UNLISTED;
    // Gemini refuses a bad key with a 400.
    const badKey = status === 401 || status === 403 || (status === 400 && /api.key/i.test(body));
    const { message } = responseFailure(endpoint, status, headers, body);
    return { answered: false, reason: badKey ? 'CredentialsRejected' : 'ProviderError', message };
  });
}

function readList(body = ''): Probe {
  const { object, data } = fieldsOf(parseJson(body));
  // Ollama with nothing pulled sends `data: null`.
  if (!Array.isArray(data) && !(object === 'list' && data === null)) return UNLISTED;
  const entries = itemsOf(data).map(fieldsOf);
  // llama.cpp answers to any name, and Azure lists base models while callers name deployments.
  if (
    entries.some((entry) => entry.owned_by === 'llamacpp' || 'lifecycle_status' in entry || !textOf(entry.id))
  ) {
    return UNLISTED;
  }
  const names = new Set(entries.map((entry) => plainName(textOf(entry.id))));
  return {
    answered: true,
    serves: (model) => names.has(plainName(model)) || names.has(plainName(withoutVariant(model))),
  };
}

/** Gemini lists `models/x` and Ollama `x:latest`, and both answer to `x`. */
function plainName(name: string): string {
  return name.replace(/^models\/|:latest$/g, '').toLowerCase();
}

/** OpenRouter lists `vendor/x` and answers to `vendor/x:nitro`. An Ollama tag, as in `x:70b`, is another model. */
function withoutVariant(name: string): string {
  return name.replace(/^([^/]+\/[^:]+)(:[a-z]+)+$/, '$1');
}
