import { DEFAULT_PAGE_SIZE, type Agent } from '@ambit/contracts';
import type { Requester } from '../runs/attend.ts';

/** For protocols whose lists have no pages. Only what `summary` keeps of each Agent stays in memory. */
export async function allAgents<Summary>(
  { control, scope }: Requester,
  summary: (agent: Agent) => Summary,
): Promise<Summary[]> {
  const summaries: Summary[] = [];
  let cursor: string | undefined;
  do {
    const page = await control.store.agents.list(scope, { limit: DEFAULT_PAGE_SIZE, cursor });
    summaries.push(...page.data.map(summary));
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return summaries;
}
