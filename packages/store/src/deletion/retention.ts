import { recordChanges } from '../audit/record.ts';
import type { Database } from '../database/database.ts';
import type { SystemScope } from '../scopes/scopes.ts';

/** What one batch deleted. */
export interface Cleared {
  tenantId: string;
  workspaceId: string;
  /** Whether the Workspace has been deleted. */
  purging: boolean;
  /** Whether the batch ended a pass over the Workspace. */
  finished: boolean;
  runs: number;
  /** Those that were added to a Thread without a Run. */
  messages: number;
  threads: number;
  revisions: number;
}

const BATCH_ROWS = 1_000;
const BATCH_MS = 100;
/** Between two passes over a Workspace that has retention. */
const PAUSE_MS = 3_600_000;

/** All that the `retain` purpose reaches. */
export class RetentionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** One batch for the Workspace whose turn it is, or undefined when nothing is due. */
  clear(scope: SystemScope<'retain'>): Promise<Cleared | undefined> {
    return this.#db.inSystem(scope, 'retain', async (tx) => {
      const [cleared] = await tx.$queryRaw<Cleared[]>`
        SELECT * FROM retain_batch(${BATCH_ROWS}::integer, ${BATCH_MS}::float8, ${PAUSE_MS}::float8)`;
      if (!cleared) return undefined;
      const { tenantId, workspaceId, purging, ...details } = cleared;
      if (purging || details.runs + details.messages + details.threads + details.revisions > 0) {
        await recordChanges(tx, scope, {
          action: purging ? 'workspace.purge' : 'workspace.retain',
          target: { type: 'workspace', id: workspaceId },
          place: { tenantId, workspaceId },
          details,
        });
      }
      return cleared;
    });
  }
}
