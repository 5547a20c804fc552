import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** The loopback network between one process and one of the harness's own servers. */
export interface Link extends AsyncDisposable {
  /** The server's URL, by way of this link. */
  url: string;
  /** Resets every open connection. */
  cut(): void;
  /** Until disposed, resets every connection, new ones included. */
  refuse(): Disposable;
  /** Until disposed, nothing passes. What was sent meanwhile then arrives late. */
  stall(): Disposable;
  /** The open connections lose whatever is sent, and neither end is told. New ones work. */
  silence(): void;
}

export async function startLink(target: string): Promise<Link> {
  const port = Number(new URL(target).port);
  const sockets = new Set<Socket>();
  const silent = new WeakSet<Socket>();
  let refusals = 0;
  let stalls = 0;
  const late: (() => void)[] = [];

  function forward(from: Socket, to: Socket): void {
    const pass = (deliver: () => void): void => {
      if (silent.has(from)) return;
      if (stalls > 0) late.push(deliver);
      else deliver();
    };
    sockets.add(from);
    from
      .on('error', () => {})
      .on('data', (bytes) => pass(() => to.write(bytes)))
      .on('close', () => {
        sockets.delete(from);
        pass(() => to.end());
      });
  }

  const server = createServer({ noDelay: true }, (near) => {
    if (refusals > 0) return void near.on('error', () => {}).resetAndDestroy();
    const far = connect({ host: '127.0.0.1', port, noDelay: true });
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut(): void {
    for (const socket of sockets) {
      if (socket.readyState === 'open') socket.resetAndDestroy();
      else socket.destroy();
    }
  }
  return {
    url: Object.assign(new URL(target), { port: (server.address() as AddressInfo).port }).href,
    cut,
    refuse() {
      refusals++;
      cut();
      return { [Symbol.dispose]: () => refusals-- };
    },
    stall() {
      stalls++;
      return {
        [Symbol.dispose]() {
          if (--stalls === 0) for (const deliver of late.splice(0)) deliver();
        },
      };
    },
    silence() {
      for (const socket of sockets) silent.add(socket);
    },
    async [Symbol.asyncDispose]() {
      cut();
      await server[Symbol.asyncDispose]();
    },
  };
}
