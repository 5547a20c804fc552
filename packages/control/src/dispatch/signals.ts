import { Notifications } from '@ambit/store';
import type { QueueBackend } from './backend.ts';

/**
 * - `progress`: a Run has new events.
 * - `settled`: a Run has ended, or waits.
 * - `stop`: a Run was ended from outside, so its worker should let go.
 * - `changed`: something happened to a Run that may let it, or another, go to the queue.
 * - `held`: some Run waits for its turn.
 * - `schedules`: a schedule of a Workspace may be due sooner than workers think.
 * - `authority`: something that decisions depend on has changed in a Tenant.
 */
export type Topic = 'progress' | 'settled' | 'stop' | 'changed' | 'held' | 'authority' | 'schedules';

interface Transport {
  publish(channel: string, message: string): void;
  close(): Promise<void>;
}

type Receive = (channel: string, message: string) => void;

/** NOTIFY takes at most 8,000 bytes. */
const IDS_PER_MESSAGE = 200;
/** A subscriber sends nothing else, so only this shows that its connection has died. */
const PING_MS = 5_000;

function channelOf(topic: Topic): string {
  return `ambit_${topic}`;
}

function redisTransport(backend: QueueBackend, url: string, channels: string[], receive: Receive): Transport {
  const publisher = backend.redis(url, { maxRetriesPerRequest: 0 });
  const subscriber = backend.redis(url, { autoResubscribe: false });
  subscriber
    .on('ready', () => void subscriber.subscribe(...channels).catch(backend.report))
    .on('message', receive);
  const pings = setInterval(() => void subscriber.ping().catch(backend.report), PING_MS);
  return {
    publish: (channel, message) => void publisher.publish(channel, message).catch(backend.report),
    async close() {
      clearInterval(pings);
      await publisher.quit().catch(backend.report);
    },
  };
}

/**
 * Hints between processes. A signal carries an id and no content, and may be lost: whoever waits
 * for one also looks at the store on a timer.
 */
export class Signals {
  readonly #transport: Transport;
  readonly #listeners = new Map<string, Set<(id: string) => void>>();
  readonly #outgoing = new Map<Topic, Set<string>>();

  /** `heard` lists the topics that this process listens to. */
  constructor(backend: QueueBackend, heard: readonly Topic[]) {
    const { redisUrl, databaseUrl } = backend.settings;
    const channels = heard.map(channelOf);
    this.#transport = redisUrl
      ? redisTransport(backend, redisUrl, channels, this.#receive)
      : new Notifications(databaseUrl, channels, this.#receive, backend.report);
  }

  publish(topic: Topic, id: string): void {
    // Late enough for the other Runs of the same commit to join the message.
    if (this.#outgoing.size === 0) queueMicrotask(this.#send);
    this.#outgoing.getOrInsertComputed(topic, () => new Set()).add(id);
  }

  /** For a Run that was ended by someone other than its worker. */
  announceEnded(runId: string): void {
    this.publish('stop', runId);
    this.publish('settled', runId);
    this.publish('changed', runId);
  }

  announceHeld(): void {
    this.publish('held', 'any');
  }

  subscribe(topic: Topic, id: string, listener: (id: string) => void): Disposable {
    const key = `${channelOf(topic)}/${id}`;
    const listeners = this.#listeners.getOrInsertComputed(key, () => new Set()).add(listener);
    return {
      [Symbol.dispose]: () => {
        if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(key);
      },
    };
  }

  subscribeToAll(topic: Topic, listener: (id: string) => void): Disposable {
    return this.subscribe(topic, '*', listener);
  }

  close(): Promise<void> {
    this.#send();
    return this.#transport.close();
  }

  readonly #receive: Receive = (channel, message) => {
    const toAll = this.#listeners.get(`${channel}/*`) ?? [];
    for (const id of message.split(',')) {
      for (const listener of this.#listeners.get(`${channel}/${id}`) ?? []) listener(id);
      for (const listener of toAll) listener(id);
    }
  };

  readonly #send = (): void => {
    for (const [topic, unsent] of this.#outgoing) {
      const ids = [...unsent];
      while (ids.length > 0) this.#transport.publish(channelOf(topic), ids.splice(0, IDS_PER_MESSAGE).join());
    }
    this.#outgoing.clear();
  };
}
