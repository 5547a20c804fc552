import { isFinal } from '@ambit/contracts';
import { taggedRuns, type Check } from '../rig/evidence.ts';

/** Each instant of a schedule gives one Run, the one that its history names. */
export const oneRunPerFiring: Check = function* (evidence) {
  const stored = Map.groupBy(taggedRuns(evidence), ({ tag }) => tag);
  for (const { tag, id } of evidence.stories.filter(({ scheduled }) => scheduled)) {
    const ids = stored.get(tag)?.map(({ run }) => run.id) ?? [];
    if (ids.length !== 1) yield `${tag} fired ${ids.length} times`;
    else if (ids[0] !== id) yield `${tag} has a Run that its history does not name`;
  }
};

/** The end of every Run, and every approval that was asked for, reaches the webhook: truly, and under one id. */
export const everyEventDelivered: Check = function* ({ listed, stories, notices }) {
  const byRun = Map.groupBy(notices, ({ runId }) => runId);
  for (const { id, status } of listed.filter((run) => isFinal(run.status))) {
    const endings = byRun.get(id)?.filter(({ type }) => type === 'run.finished') ?? [];
    const ids = new Set(endings.map(({ deliveryId }) => deliveryId));
    if (ids.size !== 1) yield `the end of ${id} was delivered under ${ids.size} ids`;
    if (endings.some((notice) => notice.status !== status)) yield `the end of ${id} was misreported`;
  }
  for (const { tag, id, approvedAt } of stories) {
    if (approvedAt && !byRun.get(id!)?.some(({ type }) => type === 'approval.requested'))
      yield `${tag} asked for an approval, and the webhook was not told`;
  }
};
