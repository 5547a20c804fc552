import { once } from 'node:events';
import { isIPv6, type AddressInfo, type Server } from 'node:net';

/** A started process role. */
export interface Service {
  url: string | undefined;
  stop(): Promise<void>;
}

/** A fault that the operator can fix. Its message is printed as one line, and the process exits with 1. */
export class StartupError extends Error {
  override readonly name: string = 'StartupError';
}

const WILDCARD_HOSTS: Partial<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

const LISTEN_FAULTS: Partial<Record<string, string>> = {
  EADDRINUSE: 'the port is already in use',
  EACCES: 'this user may not use the port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'the host name does not resolve',
};

/** Starts listening, and returns a URL at which this machine reaches the server. */
export async function listen(
  server: Server,
  { host, port }: { host: string; port: number },
): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new StartupError(`Cannot listen on ${host}:${port}: ${LISTEN_FAULTS[code] ?? message}.`, { cause });
  }
  const bound = server.address() as AddressInfo;
  const address = WILDCARD_HOSTS[bound.address] ?? bound.address;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`;
}
