import type { Fleet } from './fleet.ts';

const FENCE = String.raw`AND r\.attempt = item\.attempt\s+AND r\.status = 'running'`;

/** Rewrites the functions in the fleet's own database, so that any attempt may write to any Run. */
export async function removeFencing(fleet: Fleet): Promise<void> {
  const rewritten = await fleet.sql(
    `SELECT proname, regexp_replace(pg_get_functiondef(oid), $1, '', 'g') AS definition
     FROM pg_proc WHERE prosrc ~ $1`,
    [FENCE],
  );
  if (!rewritten.some(({ proname }) => proname === 'write_runs'))
    throw new Error('The fence in write_runs is no longer written as this expects.');
  for (const { definition } of rewritten) await fleet.sql(definition);
}
