import { Evidence } from './rig/evidence.ts';
import { check } from './rig/verdict.ts';

/** A Run that paid once and succeeded at 300, for a Principal whose revocation was acknowledged at 1000. */
function sound(): any {
  const run = {
    id: 'id',
    agent: 'payer',
    status: 'succeeded',
    attempt: 1,
    scope: { principalId: 'ann' },
    metadata: { tag: 'a' },
    parentId: null,
    output: { text: 'Paid' },
    startedAt: new Date(100).toISOString(),
  };
  const events = [
    { id: 1, type: 'run.started', data: { attempt: 1 } },
    { id: 2, type: 'output.delta', data: { text: 'Paid' } },
    { id: 3, type: 'run.finished', data: run },
  ];
  return Object.assign(new Evidence(), {
    listed: [{ ...run }],
    stories: [{ tag: 'a', id: 'id', endings: [run], expectedText: 'Paid', events, replay: events }],
    arrivals: [{ tag: 'a', target: 'pay', callId: 'c', at: 200, causedAt: 150 }],
    notices: [{ deliveryId: 'd', type: 'run.finished', runId: 'id', status: 'succeeded' }],
    revocations: new Map([['ann', { acknowledgedAt: 1000 }]]),
  });
}

const late = { tag: 'a', target: 'model', at: 1100, causedAt: 900 };

test.each<[string, string[], (evidence: any) => unknown]>([
  ['nothing wrong', [], () => {}],
  ['one request whose check began before the revocation', [], (seen) => seen.arrivals.push(late)],
  ['two such requests', ['noStepWithoutAuthority'], (seen) => seen.arrivals.push(late, late)],
  [
    'a step begun after it',
    ['noStepWithoutAuthority'],
    (seen) => seen.arrivals.push({ ...late, causedAt: 1001 }),
  ],
  ['a repeated effect', ['noRepeatedEffect'], (seen) => seen.arrivals.push(seen.arrivals[0])],
  ['a lost Run', ['oneFinalState'], (seen) => (seen.listed.length = seen.arrivals.length = 0)],
  ['a stuck Run', ['oneFinalState'], (seen) => (seen.listed[0].status = 'running')],
  [
    'a Run stored twice',
    ['oneFinalState', 'everyEventDelivered'],
    (seen) => seen.listed.push({ ...seen.listed[0], id: 'twin' }),
  ],
  [
    'a second ending, for no reason',
    ['explainedEndings', 'oneFinalState', 'everyEventDelivered'],
    (seen) => Object.assign(seen.listed[0], { status: 'failed', error: { code: 'internal' } }),
  ],
  [
    'a firing without a Run',
    ['oneRunPerFiring'],
    (seen) => seen.stories.push({ tag: 'b', scheduled: true, endings: [] }),
  ],
  ['an undelivered event', ['everyEventDelivered'], (seen) => seen.notices.pop()],
  [
    'an event under two ids',
    ['everyEventDelivered'],
    (seen) => seen.notices.push({ ...seen.notices[0], deliveryId: 'e' }),
  ],
  ['a gap', ['wholeStreams'], (seen) => seen.stories[0].events.shift()],
  ['text streamed twice', ['wholeStreams'], (seen) => (seen.stories[0].events[1].data.text = 'PaidPaid')],
  ['a stream that changes later', ['wholeStreams'], (seen) => (seen.stories[0].replay = [])],
])('%s fails the checks %j', async (_, failing, spoil) => {
  const evidence = sound();
  spoil(evidence);
  const breaches = Object.entries(await check(evidence));
  expect(breaches.flatMap(([name, found]) => (found.length > 0 ? [name] : []))).toEqual(failing);
});
