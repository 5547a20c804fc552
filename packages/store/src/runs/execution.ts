import type { AgentSpec, RunError, RunEvent, RunInput, RunOutput, Usage } from '@ambit/contracts';
import { toSealedProvider, type SealedProvider, type SealedProviderRow } from '../agents/providers.ts';
import type { Database, ScopedBatch } from '../database/database.ts';
import { byRun, type Fence } from '../lookups/claim.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';

export interface ResolvedRun {
  agent: AgentSpec;
  input: RunInput;
  providers: SealedProvider[];
  /** Whether an earlier attempt stored events. */
  resumed: boolean;
}

export type Ending = { status: 'succeeded'; output: RunOutput } | { status: 'failed'; error: RunError };

export interface Progress {
  events: RunEvent[];
  /** Tokens used since the last write. */
  usage: Usage;
  ending?: Ending;
}

interface ResolvedRow {
  agent: string;
  input: string;
  lastEvent: number;
  providers: SealedProviderRow[] | null;
}

interface Write extends Fence, Usage {
  events: string;
  eventCount: number;
  status: string | undefined;
  output: string | undefined;
  error: string | undefined;
}

/** What a worker does to a Run that it holds, under the scope of the Run's own Principal. */
export class ExecutionStore {
  readonly #resolve: ScopedBatch<Fence, ResolvedRow | null>;
  readonly #write: ScopedBatch<Write, boolean>;

  constructor(db: Database) {
    this.#resolve = db.scopedBatch('resolve_runs', 'runs/execute');
    this.#write = db.scopedBatch('write_runs', 'runs/execute', byRun);
  }

  /** Undefined when the attempt no longer holds the Run. */
  async resolve(scope: WorkspaceScope, fence: Fence): Promise<ResolvedRun | undefined> {
    const row = await this.#resolve(scope, fence);
    if (!row) return undefined;
    return {
      agent: JSON.parse(row.agent) as AgentSpec,
      input: JSON.parse(row.input) as RunInput,
      providers: (row.providers ?? []).map(toSealedProvider),
      resumed: row.lastEvent > 1,
    };
  }

  /** False when the attempt no longer holds the Run; nothing was written. */
  write(scope: WorkspaceScope, fence: Fence, { events, usage, ending }: Progress): Promise<boolean> {
    return this.#write(scope, {
      ...fence,
      ...usage,
      events: JSON.stringify(events),
      eventCount: events.length,
      status: ending?.status,
      output: ending?.status === 'succeeded' ? JSON.stringify(ending.output) : undefined,
      error: ending?.status === 'failed' ? JSON.stringify(ending.error) : undefined,
    });
  }
}
