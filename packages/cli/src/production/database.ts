import { publicKeyOf } from '@ambit/control/sealing';
import { ownerSettings, StartupError } from '@ambit/host';
import { migrate } from '@ambit/store/migrations';

export async function migrateCommand(): Promise<void> {
  const { secretKeys, sealingPublicKey: givenKey, ...connection } = ownerSettings(process.env);
  const [sealingPublicKey = givenKey, ...previousPublicKeys] = secretKeys?.map(publicKeyOf) ?? [];
  if (givenKey !== undefined && givenKey !== sealingPublicKey) {
    throw new StartupError('AMBIT_SEALING_PUBLIC_KEY is not the public half of AMBIT_SECRET_KEY.');
  }
  const { applied, replacedSealingKey } = await migrate({
    ...connection,
    sealingPublicKey,
    previousPublicKeys,
  });
  for (const name of applied) console.log(`Applied ${name}.`);
  if (replacedSealingKey)
    console.error('The sealing key has changed. Put every Secret again, or migrate with the earlier key.');
  console.log('The database is up to date.');
}

/** Standard output carries the key alone, so that a script can capture it. */
export async function bootstrapCommand({ recover }: { recover?: boolean }): Promise<void> {
  const { ownerUrl } = ownerSettings(process.env);
  const { bootstrap } = await import('@ambit/control/bootstrap');
  const result = await bootstrap({ ownerUrl, recover });
  if (result.outcome === 'exists') {
    console.error(
      'This instance is already set up. If its administrator key is lost, run "ambit bootstrap --recover".',
    );
    return;
  }
  const { tenantId, workspaceId, principalId, apiKey } = result;
  console.error(
    result.outcome === 'created'
      ? `Created Tenant ${tenantId}, Workspace ${workspaceId} and administrator ${principalId}.`
      : `Made a key for administrator ${principalId} in Workspace ${workspaceId}. Earlier keys stay valid.`,
  );
  console.error('This API key is shown only once:');
  console.log(apiKey);
}
