import { inWorker, inWorkspace, PAGE, type StoreCases } from './case.ts';

const read = inWorkspace.bind(null, 'resources/read');
const write = inWorkspace.bind(null, 'resources/write');
const url = 'http://127.0.0.1:2/mcp';

export const cases: StoreCases = {
  'toolServers.put': write((store, scope, at) => store.toolServers.put(scope, at.toolServer, { url }, {})),
  'toolServers.get': read((store, scope, at) => store.toolServers.get(scope, at.toolServer)),
  'toolServers.list': read((store, scope) => store.toolServers.list(scope, PAGE)),
  'toolServers.delete': write((store, scope, at) => store.toolServers.delete(scope, at.toolServer, {})),

  'toolPins.list': read((store, scope, at) => store.toolPins.list(scope, at.agent, PAGE)),
  'toolPins.accept': write((store, scope, at) => store.toolPins.accept(scope, at.agent, at.toolDigest)),
  'toolPins.resolve': inWorker('runs/execute', (store, scope, at) =>
    store.toolPins.resolve(scope, { id: at.runId, attempt: 1 }, [{ server: at.toolServer, name: 'pay' }]),
  ),
};
