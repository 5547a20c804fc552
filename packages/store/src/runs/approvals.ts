import { hash } from 'node:crypto';
import {
  notFound,
  Problem,
  type Approval,
  type ApprovalDecision,
  type Run,
  type RunStatus,
} from '@ambit/contracts';
import { recordChanges } from '../audit/record.ts';
import type { Database } from '../database/database.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';
import { changedRun, parse } from './rows.ts';

interface Waiting {
  status: RunStatus;
  approvals: string | null;
  open: boolean | null;
}

export class ApprovalStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /**
   * Decides one call, once. The call's arguments were stored before it was asked about and cannot
   * change, so the decision covers exactly what was shown. Repeating a decision changes nothing.
   */
  decide(scope: WorkspaceScope, id: string, callId: string, decision: ApprovalDecision): Promise<Run> {
    return this.#db.inWorkspace(scope, 'runs/approve', async (tx) => {
      const [run] = await tx.$queryRaw<Waiting[]>`
        SELECT status, approvals, wake_at > now() AS open FROM runs
        WHERE workspace_id = ${scope.workspaceId}::uuid AND id = ${id}::uuid FOR NO KEY UPDATE`;
      if (!run) throw notFound('Run');
      const approvals = parse<Approval[]>(run.approvals) ?? [];
      const approval = approvals.find((candidate) => candidate.callId === callId);
      if (!approval) throw notFound('approval');
      if (approval.decision?.approve === decision.approve) return changedRun(tx, scope, id);
      if (approval.decision)
        throw new Problem('approval_closed', 'The call has already been decided the other way.');
      if (run.status !== 'waiting' || !run.open) {
        throw new Problem(
          'approval_closed',
          'The Run no longer waits for this approval: it has expired, or the Run has ended.',
        );
      }

      approval.decision = decision;
      await tx.$executeRaw`
        UPDATE runs SET approvals = ${JSON.stringify(approvals)},
          wake_at = CASE WHEN ${approvals.every((each) => each.decision)}::boolean THEN now() ELSE wake_at END
        WHERE workspace_id = ${scope.workspaceId}::uuid AND id = ${id}::uuid`;
      await recordChanges(tx, scope, {
        action: decision.approve ? 'approval.approve' : 'approval.reject',
        target: { type: 'run', id },
        // The arguments may be private, so the log holds their digest.
        details: {
          callId,
          tool: approval.tool,
          argumentsSha256: hash('sha256', JSON.stringify(approval.arguments)),
        },
      });
      return changedRun(tx, scope, id);
    });
  }
}
