import type { Endpoint } from '../models/endpoint.ts';
import { fieldsOf, itemsOf, textOf } from '../models/json.ts';
import type { Probe } from '../models/model.ts';
import { askForList, UNLISTED } from '../models/probe.ts';

export function probeModelList(endpoint: Endpoint, signal: AbortSignal): Promise<Probe> {
  const headers = endpoint.keyHeader('authorization', 'Bearer ');
  return askForList(endpoint, { path: endpoint.pathTo('/models'), headers }, signal, readList);
}

function readList(list: unknown): Probe {
  const { object, data } = fieldsOf(list);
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
