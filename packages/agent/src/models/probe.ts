import type { RunErrorCode } from '@ambit/contracts';
import { type ResponseHeaders, wholeBody } from '../egress/exchange.ts';
import { RunFailure } from '../run-failure.ts';
import type { Endpoint, Outgoing } from './endpoint.ts';
import { parseJson } from './json.ts';
import type { Probe } from './model.ts';
import { MAX_ERROR_BYTES, responseFailure } from './server-error.ts';

const MAX_LIST_BYTES = 8 * 1024 * 1024;

/** The server is there but does not say what it serves, so only a Run can tell. */
export const UNLISTED: Probe = { answered: true, serves: () => true };

const REASONS: Partial<Record<RunErrorCode, string>> = {
  egress_refused: 'EgressRefused',
  secret_unreadable: 'SecretUnreadable',
};

/** `read` gets undefined for a list that is too long or is not JSON. */
export function askForList(
  endpoint: Endpoint,
  request: Outgoing,
  signal: AbortSignal,
  read: (list: unknown) => Probe,
): Promise<Probe> {
  return endpoint.send(request, {
    signal,
    open: (status, headers) =>
      status < 300
        ? wholeBody(MAX_LIST_BYTES, (body = '') => read(parseJson(body)))
        : wholeBody(MAX_ERROR_BYTES, (body = '') => refusedProbe(endpoint, status, headers, body)),
  });
}

export function refusedProbe(
  endpoint: Endpoint,
  status: number,
  headers: ResponseHeaders,
  body: string,
): Probe {
  const hasNoList = status === 404 || status === 405 || status === 501;
  // A restricted key may be good for completions and still be refused the list.
  const mayNotList =
    (status === 401 || status === 403) && /scope|permission(?!_denied)|not authorized to perform/i.test(body);
  if (hasNoList || mayNotList) return UNLISTED;
  // Gemini refuses a bad key with a 400.
  const badKey = status === 401 || status === 403 || (status === 400 && /api.key/i.test(body));
  const { message } = responseFailure(endpoint, status, headers, body);
  return { answered: false, reason: badKey ? 'CredentialsRejected' : 'ProviderError', message };
}

export function failedProbe(error: unknown, signal: AbortSignal): Probe {
  if (error instanceof RunFailure && error !== signal.reason) {
    return { answered: false, reason: REASONS[error.code] ?? 'ProviderUnreachable', message: error.message };
  }
  const [reason, what] = signal.aborted
    ? ['ProviderTimedOut', 'did not answer in time']
    : ['ProviderError', 'sent an answer that could not be read'];
  return { answered: false, reason, message: `The model server ${what}.` };
}
