import type { Check } from '../rig/evidence.ts';

/** An unsafe tool is called at most once for each request of the model. A safe one is repeated under one call id. */
export const noRepeatedEffect: Check = function* ({ arrivals }) {
  const calls = arrivals.filter(({ target }) => target !== 'model');
  for (const [tag, made] of Map.groupBy(calls, (call) => call.tag)) {
    const unsafe = made.filter(({ target }) => target === 'pay').length;
    if (unsafe > 1) yield `${tag} paid ${unsafe} times`;
    if (new Set(made.map(({ callId }) => callId)).size > 1) yield `${tag} repeated a call under another id`;
  }
};
