import type { Egress } from './egress/egress.ts';
import { echoModel } from './models/echo.ts';
import { Endpoint } from './models/endpoint.ts';
import type { Model, Probe, ProviderAccess } from './models/model.ts';
import { failedProbe, UNLISTED } from './models/probe.ts';
import { ChatModel } from './openai-compatible/chat-model.ts';
import { probeModelList } from './openai-compatible/model-list.ts';
import { VendorModel } from './vendors/vendor-model.ts';
import type { Vendor, VendorSpec } from './vendors/vendor.ts';

/** A Model for one Run: it holds that Run's Secret. */
export function openModel({ spec, secret }: ProviderAccess, egress: Egress): Model {
  switch (spec.kind) {
    case 'echo':
      return echoModel;
    case 'openai-compatible':
      return new ChatModel(new Endpoint(spec, [secret], egress));
    default:
      return new VendorModel(() => loadVendor(spec, secret, egress), egress);
  }
}

/** Finds out whether a Provider answers and what it serves. Spends no tokens, and never rejects. */
export async function probeProvider(
  { spec, secret }: ProviderAccess,
  egress: Egress,
  signal: AbortSignal,
): Promise<Probe> {
  try {
    switch (spec.kind) {
      case 'echo':
        return UNLISTED;
      case 'openai-compatible':
        return await probeModelList(new Endpoint(spec, [secret], egress), signal);
      default:
        return await (await loadVendor(spec, secret, egress)).probe(signal);
    }
  } catch (error) {
    return failedProbe(error, signal);
  }
}

/** A vendor's package costs start-up time and memory, so a worker loads only those that it meets. */
async function loadVendor(spec: VendorSpec, secret: string | undefined, egress: Egress): Promise<Vendor> {
  switch (spec.kind) {
    case 'anthropic':
      return (await import('./vendors/anthropic.ts')).anthropic(spec, secret, egress);
    case 'google':
      return (await import('./vendors/google.ts')).google(spec, secret, egress);
    case 'azure-openai':
      return (await import('./vendors/azure-openai.ts')).azureOpenAI(spec, secret, egress);
    case 'bedrock':
      return (await import('./vendors/bedrock.ts')).bedrock(spec, secret, egress);
  }
}
