// Runs the reference MCP server and prints its URL. By itself it would listen on every interface.
import { Server } from 'node:net';

const listen = Reflect.get(Server.prototype, 'listen');
Server.prototype.listen = function () {
  return listen.call(this, Number(process.env.PORT), '127.0.0.1', () => {
    process.stdout.write(`http://127.0.0.1:${this.address().port}/mcp\n`);
  });
};
console.log = console.error;
await import('@modelcontextprotocol/server-everything/dist/transports/streamableHttp.js');
