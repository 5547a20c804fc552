// A history outlives the model that wrote it, and a vendor refuses a signature that is not its own.
import type { Endpoint } from './endpoint.ts';
import { fieldsOf } from './json.ts';

/** Names the protocol, server and model that something came from. */
export function sourceOf(kind: string, endpoint: Endpoint, model: string): string {
  return `${kind} ${endpoint.url.host} ${model}`;
}

export function tagged(source: string, data: unknown): unknown {
  return { source, data };
}

/** Undefined for what another source stored, and for everything when there is no source. */
export function ownData(source: string | undefined, vendorData: unknown): unknown {
  const stored = fieldsOf(vendorData);
  return source !== undefined && stored.source === source ? stored.data : undefined;
}
