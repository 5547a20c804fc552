import { DenialReason, isFinal, type Run } from '@ambit/contracts';
import { taggedRuns, type Check } from '../rig/evidence.ts';

function stateOf({ id, status, error, finishedAt, attempt, usage }: Run): string {
  return JSON.stringify({ id, status, code: error?.code, finishedAt, attempt, usage });
}

/** Every accepted Run is stored once, ends, and shows the same ending to everyone from then on. */
export const oneFinalState: Check = function* (evidence) {
  const stored = Map.groupBy(taggedRuns(evidence), ({ tag }) => tag);
  for (const [tag, copies] of stored) {
    if (copies.length > 1) yield `${tag} was stored ${copies.length} times`;
    for (const { run } of copies) if (!isFinal(run.status)) yield `${tag} (${run.id}) is stuck ${run.status}`;
  }
  for (const { tag, id, endings } of evidence.stories) {
    if (!id) continue;
    const run = stored.get(tag)?.find((copy) => copy.run.id === id)?.run;
    const states = new Set([...endings, ...(run ? [run] : [])].map(stateOf));
    if (!run) yield `${tag} (${id}) was accepted and is lost`;
    else if (endings.length === 0) yield `${tag} (${id}) never showed its client an ending`;
    else if (states.size > 1) yield `${tag} ended in several ways: ${[...states].join(', ')}`;
  }
};

/** Failing every Run would satisfy the other checks, so a Run may fail only for a cause that was seen. */
export const explainedEndings: Check = function* (evidence) {
  const arrivals = Map.groupBy(evidence.arrivals, ({ tag }) => tag);
  for (const { tag, run, story } of taggedRuns(evidence)) {
    if (!run.error) continue;
    const { code, message } = run.error;
    const revoked = evidence.revocations.has(run.scope.principalId);
    const causes: Partial<Record<typeof code, boolean>> = {
      ...Object.fromEntries(DenialReason.options.map((reason) => [reason, revoked])),
      // A child is cancelled when its parent ends first.
      cancelled: story?.cancelled || (run.parentId !== null && story?.endings[0]?.status !== 'succeeded'),
      tool_outcome_unknown: run.attempt > 1 && ['payer', 'asker'].includes(run.agent),
      model_unavailable: (arrivals.get(tag)?.length ?? 0) >= 5,
      attempts_exhausted: run.attempt > 10,
    };
    if (!causes[code]) yield `${tag} (${run.id}) ended with ${code} for no reason: ${message}`;
  }
  for (const { tag, endings, expectedText } of evidence.stories) {
    const wrong = endings.find((run) => run.status === 'succeeded' && run.output?.text !== expectedText);
    if (wrong) yield `${tag} answered "${wrong.output?.text}" in place of "${expectedText}"`;
  }
  yield* evidence.surprises;
};
