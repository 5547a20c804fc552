import { createAzure } from '@ai-sdk/azure';
import type { Egress } from '../egress/egress.ts';
import { Endpoint } from '../models/endpoint.ts';
import { askForList, UNLISTED } from '../models/probe.ts';
import { NO_KEY } from './transport.ts';
import type { Vendor, VendorSpec } from './vendor.ts';

export function azureOpenAI(
  spec: VendorSpec<'azure-openai'>,
  secret: string | undefined,
  egress: Egress,
): Vendor {
  const url = new URL(spec.baseUrl ?? `https://${spec.resourceName}.openai.azure.com`);
  // Azure's portal shows a resource's endpoint without the path.
  if (url.hostname.endsWith('.azure.com') && /^\/(openai\/?)?$/.test(url.pathname))
    url.pathname = '/openai/v1';
  const endpoint = new Endpoint({ ...spec, baseUrl: url.href }, [secret], egress);
  const apiKey = endpoint.key() ?? NO_KEY;
  const list = { path: endpoint.pathTo('/models'), headers: endpoint.keyHeader('api-key') };
  return {
    kind: spec.kind,
    endpoint,
    languageModel: (name, fetch) => createAzure({ baseURL: url.href, apiKey, fetch }).chat(name),
    // The list has base models, while an Agent names a deployment.
    probe: (signal) => askForList(endpoint, list, signal, () => UNLISTED),
    // The package picks the limit's field by the model's name, which a deployment's name does not tell.
    options: ({ maxOutputTokens }) => ({
      maxOutputTokens: undefined,
      providerOptions: { openai: { maxCompletionTokens: maxOutputTokens, strictJsonSchema: false } },
    }),
    fetchesImages: true,
    takesSchemaWithTools: true,
  };
}
