import { taggedRuns, type Check } from '../rig/evidence.ts';

/**
 * A step checks its authority after whatever led to it, and before its request. So once a revocation
 * is acknowledged, each attempt may still deliver one request, whose check began in time. That cannot
 * be so for a request that quotes something sent later, or whose Run was started or approved later.
 */
export const noStepWithoutAuthority: Check = function* (evidence) {
  const arrivals = Map.groupBy(evidence.arrivals, ({ tag }) => tag);
  for (const { tag, run, story } of taggedRuns(evidence)) {
    const requests = arrivals.get(tag) ?? [];
    arrivals.delete(tag);
    const approvedAt = story?.approvedAt ?? Infinity;
    if (run.agent === 'asker' && requests.some(({ target, at }) => target === 'pay' && at < approvedAt))
      yield `${tag} paid before it was approved`;

    const revokedAt = evidence.revocations.get(run.scope.principalId)?.acknowledgedAt ?? Infinity;
    const late = requests.filter(({ at }) => at > revokedAt);
    if (late.length > run.attempt)
      yield `${tag} made ${late.length} requests after its revocation, in ${run.attempt} attempts`;
    for (const { target, causedAt } of late) {
      const approval = target === 'model' ? 0 : (story?.approvedAt ?? 0);
      const beganAt = Math.max(causedAt, approval, Date.parse(run.startedAt ?? run.createdAt));
      if (beganAt > revokedAt)
        yield `${tag} began a step (${target}) ${beganAt - revokedAt} ms after its revocation`;
    }
  }
  for (const tag of arrivals.keys()) yield `${tag} made requests, and is no stored Run`;
};
