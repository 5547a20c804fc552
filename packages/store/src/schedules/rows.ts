import type { Firing, Schedule, ScheduleSpec, Timing } from '@ambit/contracts';
import { namedFields } from '../database/named.ts';
import type { Schedule as ScheduleRow, ScheduleFiring as FiringRow } from '../generated/client.ts';
import { ownedFields } from '../ownership/owners.ts';
import { seesContent } from '../runs/rows.ts';
import type { WorkspaceScope } from '../scopes/scopes.ts';

/** When a schedule fires. `phase` is one of its instants, from which an interval counts. */
export interface Calendar {
  /** Throws a Problem for a timing that would never fire. */
  first(timing: Timing, now: Date): Date;
  next(timing: Timing, after: Date, phase: Date): Date | null;
}

export function specOf(row: { spec: string; input: string }): ScheduleSpec {
  return { ...(JSON.parse(row.spec) as ScheduleSpec), input: JSON.parse(row.input) as ScheduleSpec['input'] };
}

/** Of the Run for one instant. */
export function idempotencyKeyOf(scheduleId: string, dueAt: Date): string {
  return `schedule/${scheduleId}/${dueAt.toISOString()}`;
}

export function statusOf(row: ScheduleRow): Schedule['status'] {
  if (row.suspendedAt) return 'suspended';
  if (!row.nextAt) return 'completed';
  return row.pausedBy ? 'paused' : 'active';
}

/** The input is a prompt, so it is shown to those who could read it in the schedule's Runs. */
export function toSchedule(scope: WorkspaceScope, row: ScheduleRow): Schedule {
  const status = statusOf(row);
  return {
    ...namedFields(row),
    ...specOf(row),
    ...(!seesContent(scope, row) && { input: null, metadata: undefined }),
    ...ownedFields(row),
    status,
    nextAt: status === 'active' ? row.nextAt!.toISOString() : null,
  };
}

export function toFiring({ dueAt, firedAt, runId, reason }: FiringRow): Firing {
  return { dueAt: dueAt?.toISOString() ?? null, firedAt: firedAt.toISOString(), runId, reason };
}
