import type { Budgets } from '@ambit/store';

export function isLimited({ tokensPerDay, tenant, family }: Budgets): boolean {
  return tokensPerDay !== null || tenant !== null || family.length > 0;
}

/** Which budget, if any, leaves the Run no tokens. A Run's budget covers it and all the Runs below it. */
export function spentBudget(
  { tokensPerDay, usedToday, tenant, family }: Budgets,
  runId: string,
): string | undefined {
  if (tokensPerDay !== null && (usedToday ?? 0) >= tokensPerDay) {
    return `The Workspace has used its ${tokensPerDay} tokens for the day (UTC).`;
  }
  if (tenant && (tenant.usedToday ?? 0) >= tenant.tokensPerDay) {
    return `The Tenant has used its ${tenant.tokensPerDay} tokens for the day (UTC).`;
  }

  const byId = new Map(family.map((run) => [run.id, run]));
  function* lineOf(id: string): Generator<Budgets['family'][number]> {
    for (let run = byId.get(id); run; run = byId.get(run.parentId ?? '')) yield run;
  }
  const used = new Map<string, number>();
  for (const run of family) {
    for (const { id } of lineOf(run.id)) used.set(id, (used.get(id) ?? 0) + run.used);
  }
  const spent = lineOf(runId).find(({ id, budget }) => budget !== null && (used.get(id) ?? 0) >= budget);
  if (!spent) return undefined;
  return `${spent.id === runId ? 'The Run' : 'A Run that led to this one'} has used its budget of ${spent.budget} tokens.`;
}
