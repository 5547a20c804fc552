export { Egress, EgressRefused } from './egress/egress.ts';
export type { ToolServerClient } from './mcp/client.ts';
export { loadMcp } from './mcp/load.ts';
export type { Model, ProviderAccess } from './models/model.ts';
export { probeProvider } from './providers.ts';
export { type AgentTask, runAgent } from './run-agent.ts';
export { RunFailure } from './run-failure.ts';
export type { Step, Turn } from './loop/transcript.ts';
export type { Tool, ToolAnswer, ToolInvocation } from './tools/tool.ts';
