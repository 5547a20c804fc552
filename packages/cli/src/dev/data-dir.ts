import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { generateSecretKey } from '@ambit/control/sealing';
import { StartupError } from '@ambit/host';
import { z } from 'zod';
import { credentialsPath, readPrivateJson, type Credentials } from '../credentials.ts';

const State = z.object({
  databasePassword: z.string(),
  secretKey: z.string(),
  apiKey: z.string().optional(),
  hasRunSample: z.boolean().optional(),
});
type State = z.infer<typeof State>;

/** Long enough for a holder that has just been killed to be gone. */
const LOCK_WAIT_MS = 1000;
const SQLITE_BUSY = 5;

/** The directory of one `ambit dev`, held exclusively until disposed. */
export class DataDir implements Disposable {
  readonly postgresDir: string;
  readonly credentialsPath: string;
  readonly #statePath: string;
  readonly #lock: DatabaseSync;
  #state: State;

  constructor(dir: string) {
    const path = resolve(dir);
    this.postgresDir = join(path, 'postgres');
    this.credentialsPath = credentialsPath(path);
    this.#statePath = join(path, 'state.json');
    this.#lock = lock(path);

    const saved = readPrivateJson(this.#statePath, State);
    if (!saved && existsSync(this.postgresDir)) {
      throw new StartupError(
        `${this.#statePath} is missing, and ${this.postgresDir} cannot be opened without it.`,
      );
    }
    this.#state = saved ?? {
      databasePassword: randomBytes(24).toString('hex'),
      secretKey: generateSecretKey(),
    };
    if (!saved) writePrivateJson(this.#statePath, this.#state);
    // Scripts wait for this file as the sign of readiness, so an earlier one must not answer for this start.
    rmSync(this.credentialsPath, { force: true });
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  remember(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    writePrivateJson(this.#statePath, this.#state);
  }

  publish(credentials: Credentials): void {
    writePrivateJson(this.credentialsPath, credentials);
  }

  [Symbol.dispose](): void {
    this.#lock.close();
  }
}

/** SQLite is Node's one portable file lock. The system drops it when its holder dies, so it is never stale. */
function lock(dir: string): DatabaseSync {
  try {
    if (mkdirSync(dir, { recursive: true, mode: 0o700 })) writeFileSync(join(dir, '.gitignore'), '*\n');
    const file = new DatabaseSync(join(dir, 'dev.lock'), { timeout: LOCK_WAIT_MS });
    file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return file;
  } catch (cause) {
    const { errcode, message } = cause as Error & { errcode?: number };
    throw new StartupError(
      errcode === SQLITE_BUSY
        ? `Another "ambit dev" is using ${dir}. Stop it, or choose another --data-dir.`
        : `Cannot use ${dir} as the data directory: ${message}.`,
      { cause },
    );
  }
}

/** A reader, or a start after a crash, finds the old content or the new, never a part. */
function writePrivateJson(path: string, content: object): void {
  const draft = `${path}.new`;
  rmSync(draft, { force: true });
  writeFileSync(draft, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600, flag: 'wx', flush: true });
  renameSync(draft, path);
}
