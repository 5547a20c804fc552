import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { rotateKey, type Rotation } from '@ambit/control/key-rotation';
import { generateSecretKey } from '@ambit/control/sealing';
import { ownerSettings, secretKeysSetting, StartupError } from '@ambit/host';
import { DataDir } from '../dev/data-dir.ts';
import { startPostgres } from '../postgres/index.ts';

export async function rotateCommand({ dataDir }: { dataDir: string }): Promise<void> {
  const { env } = process;
  const { resealed, unreadable } =
    env.AMBIT_SECRET_KEY && (env.DATABASE_URL || !holdsState(dataDir))
      ? await rotateKey(ownerSettings(env).ownerUrl, secretKeysSetting(env))
      : await rotateDataDir(dataDir);
  console.log(`Secrets re-sealed: ${resealed}.`);
  for (const { workspaceId, name } of unreadable)
    console.error(`No key opens the Secret ${name} in Workspace ${workspaceId}.`);
  if (unreadable.length > 0) {
    throw new StartupError(
      'No key was retired. Add their key to AMBIT_SECRET_KEY, or put or delete those Secrets, and rotate again.',
    );
  }
  console.log('Every Secret is sealed to the newest key. No other is needed.');
}

function holdsState(dir: string): boolean {
  return existsSync(join(dir, 'state.json'));
}

/** Finds the database and the keys as `ambit dev` does. A saved key is replaced by one made here. */
async function rotateDataDir(dir: string): Promise<Rotation> {
  const { env } = process;
  if (!holdsState(dir)) {
    throw new StartupError(
      `Set DATABASE_URL and AMBIT_SECRET_KEY, or give the --data-dir of an "ambit dev": ${dir} is not one.`,
    );
  }
  using dataDir = new DataDir(dir);
  await using embedded = env.DATABASE_URL
    ? undefined
    : await startPostgres({ dir: dataDir.postgresDir, password: dataDir.state.databasePassword });
  const ownerUrl = embedded?.url ?? ownerSettings(env).ownerUrl;
  if (env.AMBIT_SECRET_KEY) return await rotateKey(ownerUrl, secretKeysSetting(env));

  // Both keys are saved before the new one is used, and until no Secret needs the old.
  const keys = [generateSecretKey(), dataDir.state.secretKey];
  dataDir.remember({ secretKey: keys.join(',') });
  const rotation = await rotateKey(
    ownerUrl,
    secretKeysSetting({ AMBIT_SECRET_KEY: dataDir.state.secretKey }),
  );
  if (rotation.unreadable.length === 0) dataDir.remember({ secretKey: keys[0] });
  return rotation;
}
