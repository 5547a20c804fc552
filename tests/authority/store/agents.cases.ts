import type { Store, SystemScope } from '@ambit/store';
import type { Place } from '../place.ts';
import { asSystem, inWorkspace, PAGE, type StoreCases } from './case.ts';

const read = inWorkspace.bind(null, 'resources/read');
const write = inWorkspace.bind(null, 'resources/write');

async function recordFailure({ reconciliation }: Store, scope: SystemScope<'reconcile'>, at: Place) {
  const observed = { phase: 'failed' as const, activeRevision: null, conditions: [], failures: 1 };
  const { tenantId, workspaceId, agent, agentId } = at;
  const check: any = { tenantId, workspaceId, agent, agentId, generation: 1, checkNumber: 0, previous: {} };
  return reconciliation.record(scope, [{ check, observed, sightings: [], nextCheckMs: 0 }]);
}

export const cases: StoreCases = {
  'secrets.put': write((store, scope, at) => store.secrets.put(scope, at.secret, async () => 'sealed', {})),
  'secrets.get': read((store, scope, at) => store.secrets.get(scope, at.secret)),
  'secrets.list': read((store, scope) => store.secrets.list(scope, PAGE)),
  'secrets.delete': write((store, scope, at) => store.secrets.delete(scope, at.secret, {})),

  'providers.put': write((store, scope, at) => store.providers.put(scope, at.provider, { kind: 'echo' }, {})),
  'providers.get': read((store, scope, at) => store.providers.get(scope, at.provider)),
  'providers.list': read((store, scope) => store.providers.list(scope, PAGE)),
  'providers.delete': write((store, scope, at) => store.providers.delete(scope, at.provider, {})),

  'agents.put': write((store, scope, { agent, provider }) =>
    store.agents.put(scope, agent, { instructions: 'New.', model: { provider, name: 'm' } }, {}),
  ),
  'agents.get': read((store, scope, at) => store.agents.get(scope, at.agent)),
  'agents.list': read((store, scope) => store.agents.list(scope, PAGE)),
  'agents.revisions': read((store, scope, at) => store.agents.revisions(scope, at.agent, PAGE)),
  'agents.delete': write((store, scope, at) => store.agents.delete(scope, at.agent, {})),

  'deployments.get': read((store, scope, at) => store.deployments.get(scope, at.agent)),
  'deployments.list': read((store, scope) => store.deployments.list(scope, PAGE)),
  'deployments.change': write((store, scope, at) =>
    store.deployments.change(scope, at.agent, { state: 'stopped' }, {}),
  ),

  'reconciliation.takeDue': asSystem('reconcile', (store, scope) =>
    store.reconciliation.takeDue(scope, 10_000, 60_000),
  ),
  'reconciliation.record': asSystem('reconcile', recordFailure),
};
