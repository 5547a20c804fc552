import type { Control } from '@ambit/control';
import { sweepRuns } from '@ambit/control/system';
import type { Logger, WorkerSettings } from '@ambit/host';

/**
 * Repairs the queues from the store, at start and then on a timer. It is not a repeatable job,
 * because an emptied Redis loses those too.
 */
export function startSweeper(
  { store, dispatcher }: Control,
  settings: WorkerSettings,
  log: Logger,
): Disposable {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  async function sweep(): Promise<void> {
    try {
      await dispatcher.scheduleReconciler(settings.reconcileIntervalMs);
      const runs = await sweepRuns(store, dispatcher);
      if (runs > 0) log.info('Runs queued again', { runs });
    } catch (error) {
      if (!stopped) log.warn('Sweep failed', { error });
    }
    if (!stopped) timer = setTimeout(() => void sweep(), settings.sweepIntervalMs);
  }

  void sweep();
  return {
    [Symbol.dispose]: () => {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
