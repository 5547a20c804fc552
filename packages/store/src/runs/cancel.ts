import type { RunError } from '@ambit/contracts';
import { telemetry } from '@ambit/host';
import { recordChanges } from '../audit/record.ts';
import type { Transaction } from '../database/database.ts';
import { missingPermission, type WorkspaceScope } from '../scopes/scopes.ts';

interface Owned {
  id: string;
  principalId: string;
}

export function mayCancel(scope: WorkspaceScope, run: Owned): boolean {
  return run.principalId === scope.principalId || scope.holds('runs/cancel-all');
}

/** Answers those that were still unfinished. Cancelling another Principal's Run is audited. */
export async function cancelRuns(
  tx: Transaction,
  scope: WorkspaceScope,
  runs: Owned[],
  { interrupted }: { interrupted: boolean },
): Promise<string[]> {
  if (!runs.every((run) => mayCancel(scope, run))) throw missingPermission('runs/cancel-all');
  const message = interrupted
    ? 'A later message in the Thread interrupted the Run.'
    : 'The Run was cancelled.';
  const error: RunError = { code: 'cancelled', message };
  const ended = await tx.$queryRaw<Owned[]>`
    UPDATE runs SET status = 'cancelled', error = ${JSON.stringify(error)}, interrupted = ${interrupted}, finished_at = now()
    WHERE workspace_id = ${scope.workspaceId}::uuid AND id = ANY (${runs.map((run) => run.id)}::uuid[])
      AND status IN ('queued', 'running', 'waiting')
    RETURNING id, principal_id AS "principalId"`;
  const others = ended.filter((run) => run.principalId !== scope.principalId);
  await recordChanges(
    tx,
    scope,
    ...others.map(({ id }) => ({ action: 'run.cancel', target: { type: 'run', id } })),
  );
  telemetry.metrics?.runsStopped(error.code, ended.length);
  return ended.map((run) => run.id);
}
