/** Waits for `work`, but no longer than `limitMs`. Answers whether it settled, one way or the other. */
export async function settlesWithin(limitMs: number, work: Promise<unknown>): Promise<boolean> {
  const { promise, resolve } = Promise.withResolvers<boolean>();
  using _timer = setTimeout(resolve, limitMs, false);
  const settled = (): void => resolve(true);
  work.then(settled, settled);
  return await promise;
}
