import type { Egress } from './egress/egress.ts';
import { echoModel } from './models/echo.ts';
import type { Model, Probe, ProviderAccess } from './models/model.ts';
import { ChatModel } from './openai-compatible/chat-model.ts';
import { Endpoint } from './openai-compatible/endpoint.ts';
import { probeModelList } from './openai-compatible/model-list.ts';

/** A Model for one Run: it holds that Run's Secret. */
export function openModel({ spec, secret }: ProviderAccess, egress: Egress): Model {
  switch (spec.kind) {
    case 'echo':
      return echoModel;
    case 'openai-compatible':
      return new ChatModel(new Endpoint(spec, secret, egress));
  }
}

/** Finds out whether a Provider answers and what it serves. Spends no tokens, and never rejects. */
export async function probeProvider(
  { spec, secret }: ProviderAccess,
  egress: Egress,
  signal: AbortSignal,
): Promise<Probe> {
  switch (spec.kind) {
    case 'echo':
      return { answered: true, serves: () => true };
    case 'openai-compatible':
      return probeModelList(new Endpoint(spec, secret, egress), signal);
  }
}
