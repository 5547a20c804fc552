// Grants, revocations, submissions and restarts in any order, against real processes.
//
// A check cannot be seen from outside, but its earliest possible start can: not before the Run was
// submitted, the queue let go, the worker started, or the Run's previous request was answered. If a
// revocation had committed by then and still stands, the model must see no request.
//
// Nor does a Run that was accepted before a revocation take a step after the restore, even when the
// revocation was made in SQL and so ended nothing.
import * as fc from 'fast-check';
import { ok, QUEUE_BACKENDS, waitFor } from '../harness/index.ts';
import type { SeenRequest } from '../harness/model-server.ts';
import type { Place } from './place.ts';
import { mentions } from './snapshot.ts';
import { startStage, type Stage } from './stage.ts';
import { WITHDRAWALS, type Withdrawal } from './withdrawals.ts';

const ACTORS = 3;
const actor = fc.nat(ACTORS - 1);
const move = <Name extends string, Rest extends object>(
  weight: number,
  name: Name,
  rest: { [Key in keyof Rest]: fc.Arbitrary<Rest[Key]> },
) => ({
  weight,
  arbitrary: fc.record<Rest>(rest).map((fields) => ({ name, ...fields })),
});
const moves = fc.oneof(
  move(12, 'submit', { actor }),
  move(6, 'revoke', { actor, way: fc.nat(WITHDRAWALS.length - 1), announced: fc.boolean() }),
  move(6, 'grant', { actor }),
  move(3, 'peek', { actor }),
  move(3, 'hold', {}),
  move(4, 'settle', {}),
  move(3, 'step', {}),
  move(1, 'restart', {}),
);
type Move = typeof moves extends fc.Arbitrary<infer One> ? One : never;

interface Actor {
  at: Place;
  revoked?: { way: Withdrawal; committed: number };
}

interface Tracked {
  id?: string;
  actor: Actor;
  /** No check for the Run's next request began before this tick. Infinity while the queue holds its job. */
  notBefore: number;
  /** An announced revocation ends a Run for good, and so does the request that undoes any other. */
  endedAt?: number;
  requests: SeenRequest[];
}

class Scenario {
  readonly violations: string[] = [];
  readonly runs: Tracked[] = [];
  readonly #stage: Stage;
  readonly #actors: Actor[];
  #clock = 0;
  #held: AsyncDisposable | undefined;

  constructor(stage: Stage, places: Place[]) {
    this.#stage = stage;
    this.#actors = places.map((at) => ({ at }));
    stage.model.respond((request) => this.#see(request));
  }

  async play(next: Move): Promise<void> {
    if (next.name === 'hold') this.#held ??= await this.#stage.holdQueue();
    else if (next.name === 'settle') await this.#settle();
    else if (next.name === 'step') await this.#step();
    else if (next.name === 'restart') await this.#restart();
    else {
      const who = this.#actors[next.actor]!;
      if (next.name === 'revoke') await this.#revoke(who, WITHDRAWALS[next.way]!, next.announced);
      else if (next.name === 'submit') await this.#submit(who);
      else if (next.name === 'grant') await this.#grant(who);
      else await this.#peek(who);
    }
  }

  async finish(): Promise<void> {
    await this.#settle();
    while (this.#open().length > 0) await this.#step();
  }

  #see(request: SeenRequest): void {
    const [instructions, input] = request.body.messages.map(({ content }: any) => content);
    const run = this.runs[Number(input)]!;
    run.requests.push(request);
    const { at, revoked } = run.actor;
    if (instructions !== at.content) this.violations.push(`Run ${input} got another Workspace's Agent`);
    if (Math.min(revoked?.committed ?? Infinity, run.endedAt ?? Infinity) < run.notBefore) {
      this.violations.push(
        `Run ${input} made request ${run.requests.length} after its authority was withdrawn`,
      );
    }
  }

  async #submit(who: Actor): Promise<void> {
    const run: Tracked = { actor: who, notBefore: this.#held ? Infinity : ++this.#clock, requests: [] };
    const input = String(this.runs.push(run) - 1);
    const { status, body } = await this.#stage.cluster
      .as(who.at.key)
      .post('/v1/runs', { agent: who.at.agent, input });
    expect(who.revoked ? [401, 403] : [202]).toContain(status);
    run.id = body.id;
  }

  async #revoke(who: Actor, way: Withdrawal, announced: boolean): Promise<void> {
    if (who.revoked) return;
    const { cluster, database } = this.#stage;
    await (announced ? ok(way.request(cluster.admin, who.at)) : database.sql(way.sql(who.at)));
    const committed = ++this.#clock;
    who.revoked = { way, committed };
    for (const run of this.runs) if (announced && run.actor === who) run.endedAt ??= committed;
  }

  async #grant(who: Actor): Promise<void> {
    const way = who.revoked?.way;
    if (!way) return;
    const { cluster, database } = this.#stage;
    if (way.restore) {
      await ok(way.restore(cluster.admin, who.at));
      const restored = ++this.#clock;
      for (const run of this.runs) if (run.actor === who) run.endedAt ??= restored;
      who.revoked = undefined;
    } else {
      who.revoked = undefined;
      await database.sql(way.undoSql(who.at));
    }
  }

  async #peek(who: Actor): Promise<void> {
    const caller = this.#stage.cluster.as(who.at.key);
    const foreign = this.runs.filter((run) => run.id && run.actor !== who).slice(-3);
    const paths = foreign.flatMap(({ id }) => [`/v1/runs/${id}`, `/v1/runs/${id}/events`]);
    const [lists, reads] = await Promise.all(
      [['/v1/runs', '/v1/agents'], paths].map((some) => Promise.all(some.map((path) => caller.get(path)))),
    );
    for (const { status } of reads!) expect(who.revoked ? [401, 403, 404] : [404]).toContain(status);
    const bodies = lists!.map(({ body }) => body);
    expect(this.#actors.filter((other) => other !== who).flatMap(({ at }) => mentions(bodies, at))).toEqual(
      [],
    );
  }

  #open(): Tracked[] {
    return this.runs.filter(({ requests }) => requests.at(-1)?.closed === false);
  }

  /** Lets the queue go, and waits until each Run has ended or is waiting for the model. */
  async #settle(): Promise<void> {
    for (const run of this.runs) if (run.notBefore === Infinity) run.notBefore = ++this.#clock;
    await this.#held?.[Symbol.asyncDispose]();
    this.#held = undefined;
    await waitFor(async () => {
      const live = await this.#stage.database.sql('SELECT id FROM runs WHERE finished_at IS NULL');
      return live.every(({ id }) => this.#open().some((run) => run.id === id));
    });
  }

  /** Refuses a Run's first request, so that it needs a second check, and answers any later one. */
  async #step(): Promise<void> {
    const answered = this.#open().map((run) => {
      const request = run.requests.at(-1)!;
      run.notBefore = ++this.#clock;
      if (run.requests.length === 1) request.reply.error(503);
      else request.reply.text('Done.').finish();
      return request.whenClosed;
    });
    await Promise.all(answered);
    await this.#settle();
  }

  async #restart(): Promise<void> {
    await this.#stage.stopWorker();
    // A round trip, so that the model has read whatever the old worker sent last.
    await (await fetch(`${this.#stage.model.url}/models`)).text();
    for (const run of this.runs) run.notBefore = Math.max(run.notBefore, ++this.#clock);
    await this.#stage.cluster.startWorker();
  }
}

test.each(QUEUE_BACKENDS)(
  'on %s, no model request follows a check that began after a revocation, no restore revives a Run, and nothing is read across Workspaces',
  async (queue) => {
    // The sweep stands by for a job that a restart caught in transit.
    await using stage = await startStage(queue, { AMBIT_SWEEP_INTERVAL_SECONDS: '2' });
    await fc.assert(
      fc.asyncProperty(fc.array(moves, { minLength: 30, maxLength: 30 }), async (script) => {
        const scenario = new Scenario(
          stage,
          await Promise.all(Array.from({ length: ACTORS }, () => stage.seed())),
        );
        for (const next of script) await scenario.play(next);
        await scenario.finish();
        expect(scenario.violations).toEqual([]);
      }),
      { seed: 11 + QUEUE_BACKENDS.indexOf(queue), numRuns: 4, endOnFailure: true },
    );

    // The scripts must have reached both ends: Runs that were let through, and Runs that were stopped.
    const endings = await stage.database.sql('SELECT DISTINCT status FROM runs ORDER BY 1');
    expect(endings).toEqual([{ status: 'failed' }, { status: 'succeeded' }]);
    expect(stage.cluster.workers.length).toBeGreaterThan(1);
  },
  120_000,
);
