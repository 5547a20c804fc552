import { ACTIVITY_LIMITS, type Activity, type ActivityBucket, type ActivityQuery } from '@ambit/contracts';
import type { Transaction } from '../database/database.ts';
import { Prisma } from '../generated/client.ts';
import { firstIdAt } from '../runs/run-ids.ts';

const BUCKET_MS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };

/** Each bucket is a range of ids, read from the indexes that lists use. So a Run pays nothing for it. */
export async function readActivity(
  tx: Transaction,
  workspaceId: string,
  query: ActivityQuery,
): Promise<Activity> {
  const { counted, sampled } = ACTIVITY_LIMITS;
  const sizeMs = BUCKET_MS[query.bucket];
  const first = Math.floor(Date.now() / sizeMs) - query.count + 1;
  const startsMs = Array.from({ length: query.count }, (_, index) => (first + index) * sizeMs);
  const inBucket = Prisma.sql`FROM runs WHERE workspace_id = ${workspaceId}::uuid AND id >= b.low AND id < b.high`;
  const rows = await tx.$queryRaw<Pick<ActivityBucket, 'runs' | 'failed' | 'medianWaitMs'>[]>`
    SELECT
      (SELECT count(*)::int FROM (SELECT ${inBucket} ORDER BY id DESC LIMIT ${counted + 1}) r) AS runs,
      (SELECT count(*)::int FROM (SELECT status ${inBucket} AND error IS NOT NULL ORDER BY id DESC LIMIT ${counted}) r
        WHERE status = 'failed') AS failed,
      (SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY extract(epoch FROM started_at - created_at) * 1000)
        FROM (SELECT started_at, created_at ${inBucket} ORDER BY id DESC LIMIT ${sampled}) r) AS "medianWaitMs"
    FROM unnest(${startsMs.map(firstIdAt)}::uuid[], ${startsMs.map((ms) => firstIdAt(ms + sizeMs))}::uuid[]) b (low, high)
    ORDER BY b.low`;
  return {
    buckets: rows.map((row, index) => ({
      start: new Date(startsMs[index]!).toISOString(),
      ...row,
      runs: Math.min(row.runs, counted),
      capped: row.runs > counted,
    })),
  };
}
