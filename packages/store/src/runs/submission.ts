import { hash } from 'node:crypto';
import type { Condition, DeploymentState, Run, RunRequest } from '@ambit/contracts';
import { v7 as uuidv7 } from 'uuid';
import type { Database, ScopedBatch } from '../database/database.ts';
import { WorkspaceScope } from '../scopes/scopes.ts';
import { toRun, type RunRow } from './rows.ts';

export interface Submission extends RunRequest {
  retryOf?: string;
}

type Answer<Stored, Conditions> =
  | { outcome: 'created' | 'repeated' | 'key_reused'; run: Stored }
  | { outcome: 'not_serving'; state: DeploymentState; conditions: Conditions }
  | { outcome: 'no_agent' };

export type Submitted = Answer<Run, Condition[]>;

interface Item {
  id: string;
  tenantId: string;
  apiKeyId: string | null;
  initiator: string;
  agent: string;
  input: string;
  metadata: string | null;
  timeoutSeconds: number;
  retryOf: string | undefined;
  idempotencyKey: string | undefined;
  requestHash: string | undefined;
}

/** The same for requests that differ only in the order of their keys. */
function fingerprint(request: Submission): string {
  const sorted = (_key: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return hash('sha256', JSON.stringify(request, sorted), 'base64url');
}

export class SubmissionStore {
  readonly #submit: ScopedBatch<Item, Answer<RunRow, string>>;

  constructor(db: Database) {
    this.#submit = db.scopedBatch('submit_runs', 'runs/execute', {
      locks: (item) => item.idempotencyKey ?? '',
    });
  }

  /** Stores a Run on the Revision that is active now. Its RunScope and initiator come from the scope alone. */
  async submit(scope: WorkspaceScope, request: Submission, idempotencyKey?: string): Promise<Submitted> {
    WorkspaceScope.demand(scope, 'runs/execute');
    const answer = await this.#submit(scope, {
      id: uuidv7(),
      tenantId: scope.tenantId,
      apiKeyId: scope.apiKeyId,
      initiator: scope.displayName,
      agent: request.agent,
      input: JSON.stringify(request.input),
      metadata: request.metadata ? JSON.stringify(request.metadata) : null,
      timeoutSeconds: request.timeoutSeconds,
      retryOf: request.retryOf,
      idempotencyKey,
      requestHash: idempotencyKey && fingerprint(request),
    });
    if (answer.outcome === 'no_agent') return answer;
    if (answer.outcome === 'not_serving') {
      return { ...answer, conditions: JSON.parse(answer.conditions) as Condition[] };
    }
    return { outcome: answer.outcome, run: { ...toRun(scope, answer.run), input: request.input } };
  }
}
