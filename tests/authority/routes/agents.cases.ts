import { ADMINS, needs, VIEWERS, type RouteCases } from './case.ts';

const read = needs('resources/read', VIEWERS);
const write = needs('resources/write', ADMINS);

export const cases: RouteCases = {
  listSecrets: read((as) => as.get('/v1/secrets')),
  getSecret: read((as, at) => as.get(`/v1/secrets/${at.secret}`)),
  putSecret: write((as, at) => as.put(`/v1/secrets/${at.secret}`, { value: 'new' })),
  deleteSecret: write((as, at) => as.delete(`/v1/secrets/${at.secret}`)),

  listProviders: read((as) => as.get('/v1/providers')),
  getProvider: read((as, at) => as.get(`/v1/providers/${at.provider}`)),
  putProvider: write((as, at) => as.put(`/v1/providers/${at.provider}`, { kind: 'echo' })),
  deleteProvider: write((as, at) => as.delete(`/v1/providers/${at.provider}`)),

  listAgents: read((as) => as.get('/v1/agents')),
  getAgent: read((as, at) => as.get(`/v1/agents/${at.agent}`)),
  putAgent: write((as, { agent, provider }) =>
    as.put(`/v1/agents/${agent}`, { instructions: 'New.', model: { provider, name: 'm' } }),
  ),
  deleteAgent: write((as, at) => as.delete(`/v1/agents/${at.agent}`)),
  listRevisions: read((as, at) => as.get(`/v1/agents/${at.agent}/revisions`)),

  listDeployments: read((as) => as.get('/v1/deployments')),
  getDeployment: read((as, at) => as.get(`/v1/agents/${at.agent}/deployment`)),
  changeDeployment: write((as, at) => as.patch(`/v1/agents/${at.agent}/deployment`, { state: 'stopped' })),
};
