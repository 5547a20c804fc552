import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** Listens on loopback, and prints the line that `launchServer` waits for. */
export async function announce(server: Server): Promise<void> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  console.log(`ready http://127.0.0.1:${(server.address() as AddressInfo).port}`);
}
