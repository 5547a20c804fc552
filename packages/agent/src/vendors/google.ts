import { createGoogle } from '@ai-sdk/google';
import type { Usage } from '@ambit/contracts';
import type { Egress } from '../egress/egress.ts';
import { tokenCount } from '../models/answer.ts';
import { Endpoint } from '../models/endpoint.ts';
import { fieldsOf, textOf } from '../models/json.ts';
import type { Probe } from '../models/model.ts';
import { askForList, UNLISTED } from '../models/probe.ts';
import { NO_KEY } from './transport.ts';
import type { Vendor, VendorSpec } from './vendor.ts';

export function google(spec: VendorSpec<'google'>, secret: string | undefined, egress: Egress): Vendor {
  const { baseUrl = 'https://generativelanguage.googleapis.com/v1beta' } = spec;
  const endpoint = new Endpoint({ ...spec, baseUrl }, [secret], egress);
  const apiKey = endpoint.key() ?? NO_KEY;
  const list = {
    path: endpoint.pathTo('/models?pageSize=1000'),
    headers: endpoint.keyHeader('x-goog-api-key'),
  };
  return {
    kind: spec.kind,
    endpoint,
    languageModel: (name, fetch) => createGoogle({ baseURL: baseUrl, apiKey, fetch })(name),
    probe: (signal) => askForList(endpoint, list, signal, readList),
    usageIn,
  };
}

/** Every event has the running totals. */
function usageIn(event: unknown): Usage | undefined {
  const usage = fieldsOf(fieldsOf(event).usageMetadata);
  const inputTokens = tokenCount(usage.promptTokenCount);
  const outputTokens = tokenCount(usage.candidatesTokenCount) + tokenCount(usage.thoughtsTokenCount);
  return inputTokens > 0 ? { inputTokens, outputTokens } : undefined;
}

function readList(list: unknown): Probe {
  const { models, nextPageToken } = fieldsOf(list);
  if (!Array.isArray(models) || nextPageToken) return UNLISTED;
  const names = new Set(models.map((entry) => textOf(fieldsOf(entry).name)));
  return {
    answered: true,
    // Tuned models are in a list of their own.
    serves: (model) => names.has(model) || names.has(`models/${model}`) || model.startsWith('tunedModels/'),
  };
}
