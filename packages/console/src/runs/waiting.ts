import type { Run } from '@ambit/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSession } from '../session/session.ts';

export const INBOX_RUNS = 50;
/** Runs also wait for their children, and the list cannot tell those apart. */
const MOST_READ = 1000;

/** The newest Runs that wait for an approval. */
export function useWaitingRuns(): UseQueryResult<Run[]> {
  const { client, can } = useSession();
  return useQuery({
    queryKey: ['waiting'],
    async queryFn() {
      const runs: Run[] = [];
      let read = 0;
      for await (const run of client.runs.list({ status: 'waiting', limit: 100 })) {
        if (run.pendingApprovals.length > 0) runs.push(run);
        if (runs.length === INBOX_RUNS || ++read === MOST_READ) break;
      }
      return runs;
    },
    enabled: can('runs/approve') && can('runs/read'),
    refetchInterval: 4000,
  });
}
