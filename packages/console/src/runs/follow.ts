import type { Run } from '@ambit/client';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useSession } from '../session/session.ts';
import { advance, type Step } from './steps.ts';

export function useRun(id: string): UseQueryResult<Run> {
  const { client } = useSession();
  return useQuery({
    queryKey: ['run', id],
    queryFn: () => client.runs.get(id),
    // No event says that a Run has begun to wait, and some callers may read no events at all.
    refetchInterval: ({ state }) => state.data?.finishedAt === null && 2000,
  });
}

/** Follows a Run's events from the first. A hidden tab lets go, since a browser has few connections to a host. */
export function useSteps(
  id: string,
  isVisible: boolean,
): { steps: Step[]; error: Error | undefined; retry: () => void } {
  const { client } = useSession();
  const cache = useQueryClient();
  const [steps, setSteps] = useState<Step[]>([]);
  const [error, setError] = useState<Error>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!isVisible) return undefined;
    const stop = new AbortController();
    async function follow(): Promise<void> {
      let seen: Step[] = [];
      for await (const event of client.runs.events(id, { signal: stop.signal })) {
        setSteps((seen = advance(seen, event)));
        if (['run.started', 'approval.requested', 'run.finished'].includes(event.type))
          void cache.invalidateQueries({ queryKey: ['run', id] });
      }
    }
    setError(undefined);
    follow().catch((failure: Error) => stop.signal.aborted || setError(failure));
    return () => stop.abort();
  }, [client, cache, id, isVisible, tries]);
  return { steps, error, retry: () => setTries(tries + 1) };
}
