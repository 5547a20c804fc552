import { Id, Problem } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import { RECONCILE_QUEUE, RUNS_QUEUE, Slots, type Admission, type Reconciler } from '@ambit/control/system';
import { withLogContext, type Logger, type WorkerSettings } from '@ambit/host';
import type { Worker } from 'bullmq';
import { z } from 'zod';
import type { Executor, Outcome } from './runs/executor.ts';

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

export function consumeRuns(control: Control, slots: Slots<Outcome>, concurrency: number): Worker {
  return control.backend.consumer(
    RUNS_QUEUE,
    async ({ data }): Promise<Outcome> => {
      const runId = RunJob.safeParse(data).data?.runId;
      if (runId === undefined) throw new Error('The job names no Run.');
      return (await slots.take(runId)) ?? { outcome: 'not_held' };
    },
    { concurrency },
  );
}

export function consumeReconciliations(control: Control, reconciler: Reconciler, log: Logger): Worker {
  return control.backend.consumer(RECONCILE_QUEUE, () => withoutDetails(log, reconciler.iterate()), {
    concurrency: CONCURRENT_ITERATIONS,
  });
}
