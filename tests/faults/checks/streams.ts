import type { NumberedEvent } from '@ambit/contracts';
import type { Check } from '../rig/evidence.ts';

function textOf(events: NumberedEvent[]): string {
  let text = '';
  for (const event of events) {
    if (event.type === 'output.delta') text += event.data.text;
    if (event.type === 'output.reset') text = '';
  }
  return text;
}

/** Names the events that can happen only once in a Run. */
function identityOf(event: NumberedEvent): string[] {
  if (event.type === 'output.delta' || event.type === 'output.reset') return [];
  if (event.type === 'run.started') return [`${event.type} ${event.data.attempt}`];
  return ['callId' in event.data ? `${event.type} ${event.data.callId}` : event.type];
}

/** The database numbers the events, so a repeated write gets a fresh id. The content is therefore checked too. */
export const wholeStreams: Check = function* ({ stories }) {
  for (const { tag, events, replay } of stories) {
    if (!events) continue;
    const last = events.at(-1);
    const identities = events.flatMap(identityOf);
    if (events.some(({ id }, index) => id !== index + 1))
      yield `${tag} has a gap or a duplicate: ${events.map(({ id }) => id).join()}`;
    else if (new Set(identities).size < identities.length)
      yield `${tag} repeats an event: ${identities.join()}`;
    else if (last?.type !== 'run.finished') yield `${tag} has no final event`;
    else if (last.data.output && last.data.output.text !== textOf(events))
      yield `${tag} streamed "${textOf(events)}" and answered "${last.data.output.text}"`;
    else if (JSON.stringify(replay) !== JSON.stringify(events))
      yield `${tag} reads differently the second time`;
  }
};
