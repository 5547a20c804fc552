import type { ProviderSpec } from '@ambit/contracts';
import type { SealedProvider } from '@ambit/store';
import type { SecretOpener, SecretPlace } from './sealing.ts';

export interface OpenProvider {
  spec: ProviderSpec;
  secret: string | undefined;
}

export interface Unusable {
  reason: 'ProviderMissing' | 'SecretMissing' | 'SecretUnreadable';
  message: string;
}

/** Finds a Provider among those that a Revision names, and opens its Secret. */
export async function openProvider(
  opener: SecretOpener,
  workspaceId: string,
  providers: readonly SealedProvider[],
  name: string,
): Promise<OpenProvider | Unusable> {
  const provider = providers.find((candidate) => candidate.name === name);
  if (!provider) return { reason: 'ProviderMissing', message: `The Provider "${name}" does not exist.` };
  const { spec, sealed } = provider;
  if (!('secret' in spec) || spec.secret === undefined) return { spec, secret: undefined };

  const opened = await openSecret(opener, { workspaceId, name: spec.secret }, sealed);
  return 'reason' in opened ? opened : { spec, ...opened };
}

/** `sealed` is null when the Secret is gone. */
export async function openSecret(
  opener: SecretOpener,
  place: SecretPlace,
  sealed: string | null,
): Promise<{ secret: string } | Unusable> {
  if (sealed === null)
    return { reason: 'SecretMissing', message: `The Secret "${place.name}" does not exist.` };
  const secret = await opener.open(place, sealed);
  if (secret !== undefined) return { secret };
  return {
    reason: 'SecretUnreadable',
    message: `The workers' key does not open the Secret "${place.name}". Put the Secret again.`,
  };
}
