import type { RunError, RunScope } from '@ambit/contracts';
import type { Database, Transaction } from '../database/database.ts';
import { AdministrationScope, type SystemScope } from '../scopes/scopes.ts';

/** Whom a change may have touched. Each part that is given narrows it. */
export type Affected = Partial<RunScope>;

/** A RunScope and key that unfinished Runs use, and the newest of those Runs. */
export interface LiveSubject extends RunScope {
  apiKeyId: string | null;
  lastRunId: string;
  runs: number;
}

export type Revoker = AdministrationScope | SystemScope<'recover'>;

export function asRevoker<Result>(
  db: Database,
  scope: Revoker,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return scope instanceof AdministrationScope
    ? db.inAdministration(scope, scope.permission, work)
    : db.inSystem(scope, 'recover', work);
}

/** The one thing that an administration scope can do to Runs: fail them. It sees ids, and no content. */
export class RevocationStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  liveSubjects(scope: Revoker, { tenantId, workspaceId, principalId }: Affected): Promise<LiveSubject[]> {
    return asRevoker(
      this.#db,
      scope,
      (tx) => tx.$queryRaw<LiveSubject[]>`
        SELECT * FROM live_run_subjects(${tenantId ?? null}::uuid, ${workspaceId ?? null}::uuid, ${principalId ?? null}::uuid)`,
    );
  }

  /** Fails up to `most` unfinished Runs of the subject, audits each, and answers their ids. */
  deny(scope: Revoker, subject: Omit<LiveSubject, 'runs'>, error: RunError, most: number): Promise<string[]> {
    return asRevoker(this.#db, scope, async (tx) => {
      const { workspaceId, principalId, apiKeyId, lastRunId } = subject;
      const rows = await tx.$queryRaw<{ id: string }[]>`
        SELECT id FROM deny_runs(${workspaceId}::uuid, ${principalId}::uuid, ${apiKeyId}::uuid, ${lastRunId}::uuid,
          ${JSON.stringify(error)}, ${error.code}, ${most}::integer) id`;
      return rows.map((row) => row.id);
    });
  }
}
