import { Id, Problem } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import { RECONCILE_QUEUE, RUNS_QUEUE, Slots, type Admission, type Reconciler } from '@ambit/control/system';
import { telemetry, withLogContext, type Logger, type WorkerSettings } from '@ambit/host';
import type { Worker } from 'bullmq';
import { z } from 'zod';
import type { Executor, Outcome } from './runs/executor.ts';
import type { JobProgress } from './runs/progress.ts';

/** Whatever else a job holds is dropped here, unread. */
const RunJob = z.object({ runId: Id });

/** An iteration can wait on a silent Provider, and the ones asked for meanwhile must not wait behind it. */
const CONCURRENT_ITERATIONS = 256;

/** BullMQ keeps a failed job's error for Bull Board, so the real one goes to the log alone. */
async function withoutDetails<Result>(log: Logger, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    log.error('Job failed', { error });
    throw new Error(error instanceof Problem ? error.message : "An internal error. See the worker's log.");
  }
}

export function openSlots(
  executor: Executor,
  admission: Admission,
  settings: WorkerSettings,
  log: Logger,
): Slots<Outcome> {
  const execute = (runId: string): Promise<Outcome> =>
    withLogContext({ runId }, () => withoutDetails(log, executor.process(runId)));
  return new Slots(admission, execute, settings, log);
}

export function consumeRuns(
  control: Control,
  slots: Slots<Outcome>,
  progress: JobProgress,
  concurrency: number,
): Worker {
  return control.backend.consumer(
    RUNS_QUEUE,
    async (job): Promise<Outcome> => {
      const runId = RunJob.safeParse(job.data).data?.runId;
      if (runId === undefined) throw new Error('The job names no Run.');
      using _watched = progress.watch(runId, job);
      return (await slots.take(runId)) ?? { outcome: 'not_held' };
    },
    { concurrency },
  );
}

async function reconcile(reconciler: Reconciler): ReturnType<Reconciler['iterate']> {
  const startedAtMs = performance.now();
  let outcome: 'succeeded' | 'failed' = 'failed';
  try {
    const iteration = await reconciler.iterate();
    outcome = 'succeeded';
    return iteration;
  } finally {
    telemetry.metrics?.reconciled(outcome, performance.now() - startedAtMs);
  }
}

export function consumeReconciliations(control: Control, reconciler: Reconciler, log: Logger): Worker {
  return control.backend.consumer(RECONCILE_QUEUE, () => withoutDetails(log, reconcile(reconciler)), {
    concurrency: CONCURRENT_ITERATIONS,
  });
}
