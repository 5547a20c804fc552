import type { Exchange } from './exchange.ts';
import { responseObject } from './response-object.ts';

/** The protocol has no event for a cancelled response. */
const LAST_EVENTS: Record<string, string> = {
  completed: 'response.completed',
  incomplete: 'response.incomplete',
};

/** A response as server-sent events. Resuming replays it from its start, and leaves out what the reader has. */
export async function* responseFrames(
  exchange: Exchange,
  { after = -1, background, appendOnly }: { after?: number; background?: boolean; appendOnly?: boolean },
): AsyncGenerator<string, void> {
  const { run, output } = exchange;
  let sequence = -1;
  const frame = (event: { type: string; [field: string]: unknown }): string =>
    ++sequence > after
      ? `event: ${event.type}\ndata: ${JSON.stringify({ ...event, sequence_number: sequence })}\n\n`
      : '';

  const begun = { ...responseObject(run, output, background), status: 'in_progress' };
  let opening =
    frame({ type: 'response.created', response: begun }) +
    frame({ type: 'response.in_progress', response: begun });
  for await (const changes of exchange.changes({ appendOnly })) {
    yield opening + changes.map(frame).join('');
    opening = '';
  }

  // A stream that just closed would look like success.
  const { broken } = exchange;
  if (broken) {
    // It takes no number, since it is not part of the response. Clients look for its fields in either place.
    const event = { ...broken.error, ...broken, type: 'error', sequence_number: Math.max(sequence, after) };
    yield `${opening}event: error\ndata: ${JSON.stringify(event)}\n\n`;
  } else {
    const response = responseObject(run, output, background);
    yield frame({ type: LAST_EVENTS[response.status] ?? 'response.failed', response });
  }
}
