import { Problem } from '@ambit/contracts';
import type { OpenAiError } from '@ambit/contracts/openai';

const TYPES: Record<number, string> = {
  401: 'authentication_error',
  403: 'permission_error',
  424: 'server_error',
  429: 'rate_limit_error',
};

const SERVED = ['responses', 'conversations', 'chat/completions', 'models'];

/** The rest of OpenAI's API, but for `threads`, which is a native route. */
const UNSERVED = [
  'assistants',
  'audio',
  'batches',
  'chat',
  'chatkit',
  'completions',
  'containers',
  'embeddings',
  'evals',
  'files',
  'fine_tuning',
  'images',
  'moderations',
  'organization',
  'realtime',
  'skills',
  'uploads',
  'vector_stores',
  'videos',
];

/** `/v1` is optional, for a client whose base URL lacks it. */
const OPENAI_PATH = new RegExp(`^(/v1)?/(${[...SERVED, ...UNSERVED].join('|')})(/|$)`, 'i');

export const OPENAI_SERVED = `Of OpenAI's API it serves ${SERVED.map((path) => `/v1/${path}`).join(', ')}.`;

/** Whether a refusal at this path takes OpenAI's shape, the only one that its clients can read. */
export function speaksOpenAi(path: string): boolean {
  return OPENAI_PATH.test(path);
}

export function openAiError(
  status: number,
  code: string,
  message: string,
  param: string | null = null,
): OpenAiError {
  const type = TYPES[status] ?? (status >= 500 ? 'server_error' : 'invalid_request_error');
  return { error: { message, type, param, code } };
}

/** OpenAI's clients repeat a 409 or a 5xx unless told not to, and send no idempotency key. */
export function retryHeader(status: number): Record<string, string> {
  return { 'x-should-retry': String(status === 429 || status === 503) };
}

export function missing(field: string, noun: string): Problem {
  const message = `no such ${noun}.`;
  return new Problem('not_found', `${field}: ${message}`, { errors: [{ field, message }] });
}

/** A refusal that names a field of a Run's request, with the name that the caller used for it. */
export function renamed(error: unknown, names: Record<string, string>): unknown {
  if (!(error instanceof Problem)) return error;
  const [, native = '', message = ''] = /^(\w+): (.*)$/s.exec(error.message) ?? [];
  const field = names[native];
  return field === undefined
    ? error
    : new Problem(error.code, `${field}: ${message}`, { errors: [{ field, message }] });
}
