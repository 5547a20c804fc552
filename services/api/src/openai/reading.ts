import { notFound, type Run } from '@ambit/contracts';
import type { Requester } from '../runs/attend.ts';
import type { Stretch } from './ids.ts';
import { Output } from './output.ts';

export function emptyOutput(run: Run, start: number): Output {
  return new Output({ runId: run.id, start }, run.overrides?.outputSchema !== undefined);
}

/** The Run behind a response. One whose content is private to somebody else does not exist. */
export async function runOf(
  { control, scope }: Requester,
  stretch: Stretch | undefined,
): Promise<{ run: Run; start: number }> {
  if (!stretch) throw notFound('Run');
  const { runId, start } = stretch;
  const run = await control.readers.read(scope, runId, 0);
  if (run.input === null) throw notFound('Run');
  if (start > 0) {
    const { events } = await control.readers.events(scope, runId, start - 1);
    if (events[0]?.type !== 'approval.requested') throw notFound('Run');
  }
  return { run, start };
}

/** The response as far as it has got. */
export async function outputSoFar({ control, scope }: Requester, run: Run, start: number): Promise<Output> {
  const output = emptyOutput(run, start);
  for (let after = Math.max(start - 1, 0); ;) {
    const { events, next } = await control.readers.events(scope, run.id, after);
    output.read(events);
    if (output.ending || next !== 'more') return output;
    after = events.at(-1)?.id ?? after;
  }
}
