// What a caller's change does to the instant that a schedule fires next.
import { intervalMs, type Timing } from '@ambit/contracts';
import type { Transaction } from '../database/database.ts';
import type { Schedule as ScheduleRow } from '../generated/client.ts';
import { idempotencyKeyOf, statusOf, type Calendar } from './rows.ts';

/** Equal for two spellings of one instant or interval. */
export function timingKey({ cron, every, at, timeZone }: Timing): string {
  return JSON.stringify([cron, every && intervalMs(every), at && Date.parse(at), cron && timeZone]);
}

/**
 * The next instant after a change that leaves the timing alone. One that a worker has begun is
 * passed over, since a new owner would give it a second Run. So are those that went by while
 * a recurring schedule stood still.
 */
export function carriedInstant(row: ScheduleRow, now: Date, calendar: Calendar): Date | null {
  const timing = JSON.parse(row.spec) as Timing;
  const stands = !row.begun && (statusOf(row) === 'active' || timing.at !== undefined);
  return stands || !row.nextAt ? row.nextAt : calendar.next(timing, now, row.nextAt);
}

/**
 * The columns that make an instant the next one and void whatever a worker holds. A due instant that
 * this drops enters the history here, since its worker may be dead. One that lives corrects the entry.
 */
export async function moveTo(
  tx: Transaction,
  row: ScheduleRow | null,
  nextAt: Date | null,
  now: Date,
): Promise<Partial<ScheduleRow>> {
  const moved = { nextAt, heldUntil: null, begun: false };
  if (!row?.nextAt || row.nextAt.getTime() === nextAt?.getTime()) return moved;
  if (!row.begun && (statusOf(row) !== 'active' || row.nextAt > now)) return moved;

  const { workspaceId, principalId, id } = row;
  const run = await tx.run.findFirst({
    where: { workspaceId, principalId, idempotencyKey: idempotencyKeyOf(id, row.nextAt) },
    select: { id: true },
  });
  await tx.$executeRaw`SELECT add_firing(${workspaceId}::uuid, ${id}::uuid, ${row.nextAt}::timestamptz,
    ${run?.id ?? null}::uuid, ${run ? null : 'interrupted'}::text)`;
  return { ...moved, lastRunId: run?.id ?? row.lastRunId };
}
