export { discoverTools } from './discovery.ts';
export { ToolServerClient } from './client.ts';
