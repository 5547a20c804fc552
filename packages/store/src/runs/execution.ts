import type {
  AgentSpec,
  Approval,
  JsonObject,
  Overrides,
  RunError,
  RunEvent,
  RunInput,
  RunOutput,
  Usage,
} from '@ambit/contracts';
import type { SealedRow } from '../agents/endpoints.ts';
import { toSealedProvider, type SealedProvider } from '../agents/providers.ts';
import type { Database, ScopedBatch } from '../database/database.ts';
import { byRun, newUsageWriter, type Fence } from '../lookups/claim.ts';
import { existing, type Facts, type FactsRow } from '../lookups/facts.ts';
import { WorkspaceScope } from '../scopes/scopes.ts';
import { parse, type LooseEnds } from './rows.ts';

interface Placement {
  agentName: string;
  threadId: string | null;
  previousRunId: string | null;
  /** The first Run of the chain that led to this one, and this one's distance from it. */
  rootId: string | null;
  depth: number;
  timeoutSeconds: number;
  /** Whether any budget applied when the Run was read. */
  budgeted: boolean;
}

/** Steps are the agent loop's own. The store keeps them in order and does not look inside. */
export interface ResolvedRun<Step = unknown> extends Placement {
  agent: AgentSpec;
  input: RunInput;
  overrides: Overrides;
  providers: SealedProvider[];
  steps: Step[];
  approvals: Approval[];
  looseEnds: LooseEnds;
  /** The facts about the scope's Principal, read with the Run. */
  facts: Facts | undefined;
}

/** How an attempt ends when it is not interrupted. */
export type Ending =
  | { status: 'succeeded'; output: RunOutput }
  | { status: 'failed'; error: RunError }
  | { status: 'waiting'; approvals: Approval[]; approvalSeconds: number };

/** A Run that has not ended, or that ended with calls that have no result. */
export interface Unsettled {
  finished: boolean;
  agentName: string;
  agent: AgentSpec;
  calls: LooseEnds['calls'];
}

/** What has happened since the last write. */
export interface Progress {
  events: RunEvent[];
  steps: unknown[];
  chars: number;
  usage: Usage;
  looseEnds: LooseEnds;
  ending?: Ending;
}

interface ResolvedRow extends Placement {
  agent: string;
  input: string;
  overrides: string | null;
  providers: SealedRow[] | null;
  steps: string[] | null;
  approvals: string | null;
  looseEnds: string | null;
  facts: string;
}

function parseSteps<Step>(writes: string[] | null): Step[] {
  return (writes ?? []).flatMap((steps) => JSON.parse(steps) as Step[]);
}

function endingFields(ending: Ending): JsonObject {
  const { status } = ending;
  if (status === 'succeeded') return { status, output: JSON.stringify(ending.output) };
  if (status === 'failed') return { status, error: JSON.stringify(ending.error) };
  const { approvals, approvalSeconds } = ending;
  return {
    status,
    approvals: JSON.stringify(approvals),
    approvalSeconds: approvals.some((approval) => !approval.decision) ? approvalSeconds : 0,
  };
}

/** What a worker does to a Run that it holds, under the scope of the Run's own Principal. */
export class ExecutionStore {
  readonly #db: Database;
  readonly #resolve: ScopedBatch<Fence & { apiKeyId: string | null }, ResolvedRow | null>;
  readonly #history: ScopedBatch<
    { id: string; chars: number },
    { input: string; steps: string[] | null; foreign?: boolean }[] | null
  >;
  readonly #write: ScopedBatch<Fence & JsonObject, boolean>;
  readonly #usageWriter = newUsageWriter();

  constructor(db: Database) {
    this.#db = db;
    this.#resolve = db.scopedBatch('resolve_runs', 'runs/execute');
    this.#history = db.scopedBatch('read_histories', 'runs/execute');
    this.#write = db.scopedBatch('write_runs', 'runs/execute', byRun);
  }

  /** Undefined when the attempt no longer holds the Run. */
  async resolve<Step>(scope: WorkspaceScope, fence: Fence): Promise<ResolvedRun<Step> | undefined> {
    WorkspaceScope.demand(scope, 'runs/execute');
    const row = await this.#resolve(scope, { ...fence, apiKeyId: scope.apiKeyId });
    if (!row) return undefined;
    return {
      ...row,
      agent: JSON.parse(row.agent) as AgentSpec,
      input: JSON.parse(row.input) as RunInput,
      overrides: parse(row.overrides) ?? {},
      providers: (row.providers ?? []).map(toSealedProvider),
      steps: parseSteps(row.steps),
      facts: existing(JSON.parse(row.facts) as FactsRow),
      approvals: parse(row.approvals) ?? [],
      looseEnds: parse(row.looseEnds) ?? { text: false, calls: [] },
    };
  }

  /** The turns before this Run, newest first, and no more than fill `chars`. Undefined when its Thread is no longer shared. */
  async history<Step>(
    scope: WorkspaceScope,
    id: string,
    chars: number,
  ): Promise<{ input: RunInput; steps: Step[]; foreign?: boolean }[] | undefined> {
    const turns = await this.#history(scope, { id, chars });
    return turns?.map((turn) => ({
      foreign: turn.foreign,
      input: JSON.parse(turn.input) as RunInput,
      steps: parseSteps(turn.steps),
    }));
  }

  /** Those among this Run and the Runs below it. */
  unsettled(scope: WorkspaceScope, id: string): Promise<Unsettled[]> {
    return this.#db.inWorkspace(scope, 'runs/execute', async (tx) => {
      const rows = await tx.$queryRaw<
        { finished: boolean; agentName: string; spec: string; looseEnds: string | null }[]
      >`
        WITH RECURSIVE below AS (
          SELECT id, coalesce(root_id, id) AS root FROM runs
          WHERE workspace_id = ${scope.workspaceId}::uuid AND id = ${id}::uuid AND principal_id = ${scope.principalId}::uuid
          UNION ALL
          SELECT c.id, b.root FROM below b JOIN runs c ON c.root_id = b.root AND c.parent_id = b.id
        )
        SELECT r.finished_at IS NOT NULL AS finished, r.agent AS "agentName", v.spec, r.loose_ends AS "looseEnds"
        FROM below JOIN runs r USING (id)
        JOIN revisions v ON (v.workspace_id, v.agent_id, v.number) = (r.workspace_id, r.agent_id, r.revision)
        WHERE r.finished_at IS NULL OR r.loose_ends IS NOT NULL`;
      return rows.map(({ spec, looseEnds, ...row }) => ({
        ...row,
        agent: JSON.parse(spec) as AgentSpec,
        calls: parse<LooseEnds>(looseEnds)?.calls ?? [],
      }));
    });
  }

  /** False when the attempt no longer holds the Run; nothing was written. */
  write(scope: WorkspaceScope, fence: Fence, progress: Progress): Promise<boolean> {
    const { events, steps, chars, usage, looseEnds, ending } = progress;
    return this.#write(scope, {
      ...fence,
      ...usage,
      writer: this.#usageWriter,
      events: JSON.stringify(events),
      eventCount: events.length,
      steps: steps.length > 0 ? JSON.stringify(steps) : null,
      chars,
      looseEnds: looseEnds.text || looseEnds.calls.length > 0 ? JSON.stringify(looseEnds) : null,
      ...(ending && endingFields(ending)),
    });
  }
}
