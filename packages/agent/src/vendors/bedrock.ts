import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import { z } from 'zod';
import type { Egress } from '../egress/egress.ts';
import { Endpoint } from '../models/endpoint.ts';
import { parseJson } from '../models/json.ts';
import type { Probe } from '../models/model.ts';
import { refusedProbe, UNLISTED } from '../models/probe.ts';
import { RunFailure } from '../run-failure.ts';
import { NO_KEY, Transport } from './transport.ts';
import type { Vendor, VendorSpec } from './vendor.ts';

const Part = z.string().trim().min(1);
const AccessKey = z.object({ accessKeyId: Part, secretAccessKey: Part, sessionToken: Part.optional() });

export function bedrock(spec: VendorSpec<'bedrock'>, secret: string | undefined, egress: Egress): Vendor {
  const { region, baseUrl = `https://bedrock-runtime.${region}.amazonaws.com` } = spec;
  const accessKey = accessKeyIn(secret);
  const endpoint = new Endpoint(
    { ...spec, baseUrl },
    accessKey ? Object.values(accessKey) : [secret],
    egress,
  );
  const key = endpoint.key() ?? NO_KEY;
  // An empty API key selects request signing. Without one the package would take the worker's.
  const credentials = accessKey ? { ...accessKey, apiKey: '' } : { apiKey: key };
  const vendor: Vendor = {
    kind: spec.kind,
    endpoint,
    languageModel: (name, fetch) =>
      createAmazonBedrock({ baseURL: baseUrl, region, ...credentials, fetch })(name),
    probe: (signal) => probe(vendor, signal),
    signsTurns: true,
    endsWithUsage: true,
  };
  return vendor;
}

function accessKeyIn(secret: string | undefined): z.infer<typeof AccessKey> | undefined {
  if (!secret?.trimStart().startsWith('{')) return undefined;
  const { data } = AccessKey.safeParse(parseJson(secret));
  if (data) return data;
  throw new RunFailure(
    'secret_unreadable',
    "The Provider's Secret must be an API key, or JSON with accessKeyId, secretAccessKey and an optional sessionToken.",
  );
}

/**
 * Bedrock lists models on another host, under another permission, and without inference profiles. So this
 * sends no messages to a model that does not exist: only a caller that it knows is told that this is invalid.
 */
async function probe(vendor: Vendor, signal: AbortSignal): Promise<Probe> {
  using transport = new Transport(vendor.endpoint, signal);
  try {
    await vendor.languageModel('ambit.probe', transport.fetch).doStream({ prompt: [] });
    return UNLISTED;
  } catch (error) {
    if (!transport.refusal) throw transport.failure ?? error;
    const { status, headers, body } = transport.refusal;
    return status === 400 ? UNLISTED : refusedProbe(vendor.endpoint, status, headers, body);
  }
}
