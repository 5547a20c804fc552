export { Egress } from './egress/egress.ts';
export type { Probe, ProviderAccess } from './models/model.ts';
export { probeProvider } from './providers.ts';
export { type AgentTask, runAgent } from './run-agent.ts';
export { RunFailure } from './run-failure.ts';
