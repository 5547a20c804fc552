import { hash } from 'node:crypto';
import {
  canonicalJson,
  contentChars,
  LIMITS,
  overridesOf,
  type Condition,
  type DeploymentState,
  type JsonObject,
  type Run,
  type RunRequest,
} from '@ambit/contracts';
import { telemetry } from '@ambit/host';
import type { Database, ScopedBatch } from '../database/database.ts';
import { WorkspaceScope } from '../scopes/scopes.ts';
import { toRun, type RunRow } from './rows.ts';
import { newRunId } from './run-ids.ts';

export interface Submission extends RunRequest {
  retryOf?: string;
  /** For a Run that another calls as a tool. */
  lineage?: { parentId: string; rootId: string; depth: number };
}

type Answer<Created, Stored, Conditions> =
  /** Only an admitted Run may be given a job. Any other waits for its turn. */
  | ({ outcome: 'created'; stage: 'admitted' | 'held' | 'blocked' } & Created)
  | { outcome: 'repeated' | 'key_reused'; run: Stored }
  | { outcome: 'not_serving'; state: DeploymentState; conditions: Conditions }
  | { outcome: 'queue_full'; of: 'Workspace' | 'Tenant'; limit: number }
  | { outcome: 'no_agent' | 'no_thread' | 'thread_busy' | 'family_full' };

export type Submitted = Answer<{ run: Run }, Run, Condition[]>;

interface Item extends JsonObject {
  threadId: string | undefined;
  rootId?: string;
  idempotencyKey: string | undefined;
}

/** All of a new Run but its Revision is known here, so it is not read back. */
function queuedRun(
  { tenantId, workspaceId, principalId, displayName }: WorkspaceScope,
  request: Submission,
  { id, createdAt, revision, overrides }: Pick<Run, 'id' | 'createdAt' | 'revision' | 'overrides'>,
): Run {
  return {
    id,
    agent: request.agent,
    revision,
    status: 'queued',
    scope: { tenantId, workspaceId, principalId },
    initiator: displayName,
    input: request.input,
    output: null,
    error: null,
    metadata: request.metadata ?? null,
    pendingApprovals: [],
    usage: { inputTokens: 0, outputTokens: 0 },
    attempt: 0,
    retryOf: request.retryOf ?? null,
    threadId: request.threadId ?? null,
    parentId: request.lineage?.parentId ?? null,
    previousRunId: request.previousRunId ?? null,
    overrides,
    tokenBudget: request.tokenBudget ?? null,
    timeoutSeconds: request.timeoutSeconds,
    createdAt,
    startedAt: null,
    finishedAt: null,
  };
}

export class SubmissionStore {
  readonly #submit: ScopedBatch<Item, Answer<{ revision: number }, RunRow, string>>;

  constructor(db: Database) {
    this.#submit = db.scopedBatch('submit_runs', 'runs/execute', {
      locks: (item) => item.threadId ?? item.rootId ?? item.idempotencyKey ?? '',
    });
  }

  /** Stores a Run on the Revision that is active now. Its RunScope and initiator come from the scope alone. */
  async submit(scope: WorkspaceScope, request: Submission, idempotencyKey?: string): Promise<Submitted> {
    WorkspaceScope.demand(scope, 'runs/execute');
    const overrides = overridesOf(request);
    const { id, createdAt } = newRunId();
    const answer = await this.#submit(scope, {
      id,
      createdAt,
      tenantId: scope.tenantId,
      apiKeyId: scope.apiKeyId,
      initiator: scope.displayName,
      agent: request.agent,
      input: JSON.stringify(request.input),
      metadata: request.metadata ? JSON.stringify(request.metadata) : null,
      timeoutSeconds: request.timeoutSeconds,
      chars: contentChars(request.input),
      overrides: overrides && JSON.stringify(overrides),
      tokenBudget: request.tokenBudget,
      threadId: request.threadId,
      rejectIfBusy: request.onBusy === 'reject',
      depth: 0,
      ...request.lineage,
      mostBelowRoot: request.lineage && LIMITS.runsBelowRoot,
      retryOf: request.retryOf,
      previousRunId: request.previousRunId,
      traceparent: telemetry.tracing?.traceparent(),
      idempotencyKey,
      requestHash: idempotencyKey && hash('sha256', canonicalJson(request), 'base64url'),
    });
    if (answer.outcome === 'created') {
      const run = queuedRun(scope, request, { id, createdAt, revision: answer.revision, overrides });
      return { outcome: 'created', stage: answer.stage, run };
    }
    if (answer.outcome === 'not_serving') {
      return { ...answer, conditions: JSON.parse(answer.conditions) as Condition[] };
    }
    return 'run' in answer
      ? { ...answer, run: { ...toRun(scope, answer.run), input: request.input, overrides } }
      : answer;
  }
}
