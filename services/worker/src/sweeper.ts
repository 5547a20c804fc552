import type { Control } from '@ambit/control';
import {
  AuthoritySweep,
  Loop,
  RunSweep,
  sweepRetention,
  sweepOwners,
  type Admission,
} from '@ambit/control/system';
import type { Logger, WorkerSettings } from '@ambit/host';

/** Long, because it reads every schedule, and each firing and delivery checks for itself. */
const OWNERS_PAUSE_MS = 60_000;

/** Runs a pass at once, and again `pauseMs` after each one ends. A pass answers how much it had to mend. */
function repeat(sweep: string, pass: () => Promise<number | void>, pauseMs: number, log: Logger): Disposable {
  const mend = async (): Promise<number> => {
    const mended = await pass();
    if (mended) log.info('Sweep mended', { sweep, mended });
    return pauseMs;
  };
  const loop = new Loop(`${sweep} sweep`, mend, log);
  // Nobody waits for the pass under way, which may itself be waiting for a queue that is down.
  return { [Symbol.dispose]: () => void loop[Symbol.asyncDispose]() };
}

/**
 * Mends what signals and queues have lost. These are process timers, not repeatable jobs, because an
 * emptied Redis loses those too. Each goes on alone, so one that waits for the queue holds up no other.
 */
export function startSweeper(
  control: Control,
  admission: Admission,
  settings: WorkerSettings,
  log: Logger,
): Disposable {
  const runSweep = new RunSweep(control);
  const authoritySweep = new AuthoritySweep(control);
  const passes = {
    scheduler: () => control.dispatcher.scheduleReconciler(settings.reconcileIntervalMs),
    runs: () => runSweep.pass(),
    admission: () => admission.pass('any'),
    authority: () => authoritySweep.pass(),
    retention: () => sweepRetention(control.store),
  };
  const stack = new DisposableStack();
  for (const [name, pass] of Object.entries(passes))
    stack.use(repeat(name, pass, settings.sweepIntervalMs, log));
  stack.use(repeat('owners', () => sweepOwners(control), OWNERS_PAUSE_MS, log));
  return stack;
}
