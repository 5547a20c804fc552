import type { Workload } from '../rig/world.ts';

export const unsafeTool: Workload = {
  weight: 2,
  agents: { payer: { tools: [{ server: 'kit', name: 'pay' }] } },
  play: async (customer, tag) => customer.follow(await customer.submit('payer', { tag, call: 'pay' })),
};

export const safeTool: Workload = {
  weight: 1,
  agents: { looker: { tools: [{ server: 'kit', name: 'look', retrySafe: true }] } },
  play: async (customer, tag) => customer.follow(await customer.submit('looker', { tag, call: 'look' })),
};

export const approval: Workload = {
  weight: 1,
  agents: { asker: { tools: [{ server: 'kit', name: 'pay', approval: true }] } },
  play: async (customer, tag) => customer.await(await customer.submit('asker', { tag, call: 'pay' })),
};

export const childRun: Workload = {
  weight: 1,
  agents: { helper: {}, delegator: { tools: [{ agent: 'helper' }] } },
  play: async (customer, tag) => customer.follow(await customer.submit('delegator', { tag, call: 'helper' })),
};
