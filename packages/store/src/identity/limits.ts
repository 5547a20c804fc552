interface LimitColumns<Queued> {
  concurrentRuns: number | null;
  queuedRuns: Queued;
  tokensPerDay: bigint | null;
}

/** The limits in a Tenant's or a Workspace's row. */
export function limitsOf<Queued>({
  concurrentRuns,
  queuedRuns,
  tokensPerDay,
}: LimitColumns<Queued>): Omit<LimitColumns<Queued>, 'tokensPerDay'> & { tokensPerDay: number | null } {
  return { concurrentRuns, queuedRuns, tokensPerDay: tokensPerDay === null ? null : Number(tokensPerDay) };
}
