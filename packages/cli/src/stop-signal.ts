/**
 * Aborted, with the signal's name as its reason, when the process is asked to stop. Repeats change
 * nothing: one Ctrl-C arrives several times, from the terminal and from each parent that passes it on.
 */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort(name));
  return controller.signal;
}
