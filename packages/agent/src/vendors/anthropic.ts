import { createAnthropic } from '@ai-sdk/anthropic';
import type { Usage } from '@ambit/contracts';
import type { Egress } from '../egress/egress.ts';
import { tokenCount } from '../models/answer.ts';
import { Endpoint } from '../models/endpoint.ts';
import { fieldsOf, textOf } from '../models/json.ts';
import type { Probe } from '../models/model.ts';
import { askForList, UNLISTED } from '../models/probe.ts';
import { NO_KEY } from './transport.ts';
import type { Vendor, VendorSpec } from './vendor.ts';

export function anthropic(spec: VendorSpec<'anthropic'>, secret: string | undefined, egress: Egress): Vendor {
  const url = new URL(spec.baseUrl ?? 'https://api.anthropic.com');
  if (url.href === 'https://api.anthropic.com/') url.pathname = '/v1';
  const endpoint = new Endpoint({ ...spec, baseUrl: url.href }, [secret], egress);
  const apiKey = endpoint.key() ?? NO_KEY;
  const headers = { 'anthropic-version': '2023-06-01', ...endpoint.keyHeader('x-api-key') };
  return {
    kind: spec.kind,
    endpoint,
    languageModel: (name, fetch) => createAnthropic({ baseURL: url.href, apiKey, fetch })(name),
    probe: (signal) =>
      askForList(endpoint, { path: endpoint.pathTo('/models?limit=1000'), headers }, signal, readList),
    usageIn,
    fetchesImages: true,
    signsTurns: true,
  };
}

/** `message_start` has the input, which is billed even if the answer never ends. */
function usageIn(event: unknown): Usage | undefined {
  const usage = fieldsOf(fieldsOf(fieldsOf(event).message).usage);
  const inputTokens =
    tokenCount(usage.input_tokens) +
    tokenCount(usage.cache_creation_input_tokens) +
    tokenCount(usage.cache_read_input_tokens);
  return inputTokens > 0 ? { inputTokens, outputTokens: tokenCount(usage.output_tokens) } : undefined;
}

function readList(list: unknown): Probe {
  const { data, has_more } = fieldsOf(list);
  if (!Array.isArray(data) || has_more) return UNLISTED;
  const ids = data.map((entry) => textOf(fieldsOf(entry).id));
  // The list has dated names alone, and `x`, `x-0` and `x-latest` are aliases of `x-20250514`.
  const names = new Set([...ids, ...ids.map((id) => id.replace(/-\d{8}$/, ''))]);
  return {
    answered: true,
    serves: (model) => names.has(model) || names.has(model.replace(/-(latest|0)$/, '')),
  };
}
