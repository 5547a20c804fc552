// A furnished Workspace: the names of what it holds. `seed.ts` stores one, and `snapshot.ts` looks at it.
import { randomBytes, randomUUID } from 'node:crypto';
import type { Permission } from '@ambit/contracts';
import { API_KEY_PREFIX } from '@ambit/control';

/** The names of one of everything. Each is unique, so finding it in an answer shows where that came from. */
export function namePlace() {
  const name = (noun: string) => `${noun}-${randomBytes(6).toString('hex')}`;
  return {
    tenantId: randomUUID() as string,
    workspaceId: randomUUID() as string,
    /** Both disabled and empty, and so fit to be deleted. The Workspace is in the Tenant above. */
    spareTenantId: randomUUID() as string,
    spareWorkspaceId: randomUUID() as string,
    /** Deleted, and not yet purged. */
    deletedWorkspaceId: randomUUID() as string,
    /** The one who acts, and whose Runs these are. */
    principalId: randomUUID() as string,
    apiKeyId: randomUUID() as string,
    key: `${API_KEY_PREFIX}${randomBytes(32).toString('base64url')}`,
    /** A service that is a viewer: someone to act upon. */
    colleagueId: randomUUID() as string,
    colleagueKeyId: randomUUID() as string,
    /** A custom role that nobody holds. */
    role: name('role'),
    secret: name('secret'),
    provider: name('provider'),
    agent: name('agent'),
    agentId: randomUUID() as string,
    /** Running as attempt 1, with a lease that has run out. */
    runId: randomUUID() as string,
    finishedRunId: randomUUID() as string,
    /** Finished too. */
    colleagueRunId: randomUUID() as string,
    toolServer: name('server'),
    /** Of what the server now offers for the Agent's one pinned tool. */
    toolDigest: randomBytes(32).toString('hex'),
    threadId: randomUUID() as string,
    /** A Thread and its one finished Run, fit to be deleted. */
    spareThreadId: randomUUID() as string,
    // Begins with the time, as the id of a real Run does.
    spareRunId: Date.now().toString(16).padStart(12, '0').replace(/^.{8}/, '$&-') + randomUUID().slice(13),
    /** The colleague's, waiting for one approval. */
    waitingRunId: randomUUID() as string,
    call: name('call'),
    /** Ready, and not yet given a job. */
    heldRunId: randomUUID() as string,
    /** Unfinished, although its parent has finished. */
    orphanRunId: randomUUID() as string,
    /** Overdue, and the acting Principal's, as is the webhook. */
    schedule: name('schedule'),
    scheduleId: randomUUID() as string,
    pausedSchedule: name('paused'),
    webhook: name('webhook'),
    webhookId: randomUUID() as string,
    /** Its first attempt's lease has run out. */
    deliveryId: randomUUID() as string,
    /** In every free text: instructions, inputs, outputs, display names. */
    content: name('content'),
  };
}
export type Place = ReturnType<typeof namePlace>;

/** What the acting Principal is. */
export interface Standing {
  role?: string;
  tenantRole?: 'admin' | 'owner';
  instanceAdmin?: boolean;
  disabled?: boolean;
  keyRevoked?: boolean;
  keyPermissions?: Permission[];
}

export interface PlaceOptions extends Standing {
  /** Joins an existing Tenant. */
  tenantId?: string;
  /** Makes the Provider an OpenAI-compatible one. */
  modelUrl?: string;
  /** False leaves out the Runs, for a database that has a worker. */
  runs?: boolean;
}

export const LONG_AGO = '2000-01-01T00:00:00Z';
