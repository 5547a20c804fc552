import type { Condition } from '@ambit/contracts';
import type { CheckResult, DeploymentCheck, Sighting } from '@ambit/store';

/** What a check found out about one thing that a Revision depends on. */
export type Finding = Omit<Condition, 'since'>;

export interface Findings {
  findings: Finding[];
  sightings: Sighting[];
}

/** Longer means fewer probes of Providers, and a later notice that one has gone. */
const READY_CHECK_MS = 15_000;
const FIRST_RETRY_MS = 1_000;
/** With the 5 s between iterations, a failing Deployment is checked at least every 30 s. */
const LAST_RETRY_MS = 25_000;
/** A stopped Deployment changes only when someone changes it, and that makes it due. */
const STOPPED_CHECK_MS = 86_400_000;

/** The next status of a Deployment, from its desired state and what was found. */
export function observe(check: DeploymentCheck, { findings, sightings }: Findings, now: Date): CheckResult {
  const { previous } = check;
  const conditions = findings.map((finding) => {
    const before = previous.conditions.find(
      ({ type, status }) => type === finding.type && status === finding.status,
    );
    return { ...finding, since: before?.since ?? now.toISOString() };
  });
  const { activeRevision } = previous;

  if (check.state === 'stopped') {
    return {
      check,
      sightings,
      observed: { phase: 'stopped', activeRevision, conditions: [], failures: 0 },
      nextCheckMs: STOPPED_CHECK_MS,
    };
  }
  if (findings.every((finding) => finding.status)) {
    return {
      check,
      sightings,
      observed: { phase: 'ready', activeRevision: check.revision, conditions, failures: 0 },
      nextCheckMs: READY_CHECK_MS,
    };
  }
  // The Revision that served before goes on serving.
  const phase = activeRevision === null ? 'failed' : 'degraded';
  return {
    check,
    sightings,
    observed: { phase, activeRevision, conditions, failures: previous.failures + 1 },
    nextCheckMs: Math.min(FIRST_RETRY_MS * 2 ** previous.failures, LAST_RETRY_MS),
  };
}
