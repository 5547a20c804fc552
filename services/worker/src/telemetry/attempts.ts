import { DenialReason } from '@ambit/contracts';
import type { Decision } from '@ambit/control';
import { telemetry } from '@ambit/host';
import type { Claim, ResolvedRun } from '@ambit/store';
import type { Outcome } from '../runs/executor.ts';

/** Continues the trace of the request that stored the Run: its wait for a worker, then this attempt. */
export function traceAttempt(claim: Claim, attempt: () => Promise<Outcome>): Promise<Outcome> {
  const { tracing } = telemetry;
  if (!tracing) return attempt();
  const attributes = {
    'ambit.run.id': claim.runId,
    'ambit.run.attempt': claim.attempt,
    'ambit.workspace.id': claim.scope.workspaceId ?? undefined,
  };
  const wait = tracing.start('queue', {
    kind: 'CONSUMER',
    parent: claim.traceparent,
    attributes,
    agoMs: claim.queuedMs,
  });
  wait.end();
  // A scheduled Run had no request, so its trace begins with the wait.
  const parent = claim.traceparent ?? tracing.under(wait, () => tracing.traceparent());
  return tracing.around('invoke_agent', { parent, attributes }, async (span) => {
    const ended = await attempt();
    span.setAttributes({ 'gen_ai.operation.name': 'invoke_agent', 'ambit.run.outcome': ended.outcome });
    if (ended.code) tracing.fail(span, ended.code);
    return ended;
  });
}

/** An attempt learns which Agent it executes only once it is authorized. */
export function nameAttempt({ agentName, threadId }: ResolvedRun): void {
  telemetry.tracing
    ?.current()
    ?.updateName(`invoke_agent ${agentName}`)
    .setAttributes({ 'gen_ai.agent.name': agentName, 'gen_ai.conversation.id': threadId ?? undefined });
}

export function traceDecision(decision: Decision<unknown>): void {
  const { tracing } = telemetry;
  if (!tracing) return;
  const span = tracing.start('authorize', {});
  if (!decision.granted) tracing.fail(span, decision.reason);
  span.end();
}

export function countAttempt(claim: Claim, { outcome, code }: Outcome, durationMs: number): void {
  const { metrics } = telemetry;
  if (!metrics) return;
  if (outcome === 'succeeded' || outcome === 'failed') metrics.runEnded(claim.ageMs + durationMs, code);
  if (code && DenialReason.safeParse(code).success) metrics.denied('run', code);
}
