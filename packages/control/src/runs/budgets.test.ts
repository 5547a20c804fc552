import { spentBudget } from './budgets.ts';

const family = [
  { id: 'root', parentId: null, used: 10, budget: 100 },
  { id: 'child', parentId: 'root', used: 10, budget: 30 },
  { id: 'grandchild', parentId: 'child', used: 20, budget: null },
  { id: 'sibling', parentId: 'root', used: 10, budget: null },
];
const unlimited = { tokensPerDay: null, usedToday: null, tenant: null };

test("a Run's budget covers the Runs below it, and binds no others", () => {
  const spent = family.filter(({ id }) => spentBudget({ ...unlimited, family }, id));
  expect(spent.map(({ id }) => id)).toEqual(['child', 'grandchild']);
});

test('the daily budget is spent once it is reached', () => {
  const after = (usedToday) => spentBudget({ tokensPerDay: 50, usedToday, family }, 'root');
  expect([after(null), after(49), after(50)]).toEqual([
    undefined,
    undefined,
    expect.stringContaining('50 tokens'),
  ]);
});
