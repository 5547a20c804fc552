import type { NumberedEvent, Run } from '@ambit/contracts';

/** Times are `Date.now()`. Every party runs on one machine, so they share the clock. */
export interface Revocation {
  sentAt: number;
  acknowledgedAt?: number;
}

/** One Run as its client saw it. */
export interface Story {
  /** Unique. It is the Run's idempotency key, and is in its input and its metadata. */
  tag: string;
  agent: string;
  principalId: string;
  /** Unset when the submission was refused. */
  id?: string;
  /** Each final state that an answer or an event showed, in order. */
  endings: Run[];
  /** The text that the Run must have, if it succeeds. */
  expectedText?: string;
  /** A schedule submits it. */
  scheduled?: boolean;
  cancelled?: boolean;
  approvedAt?: number;
  /** The stream as it was read live, over any number of connections. */
  events?: NumberedEvent[];
  /** The same stream, read again after the last fault. */
  replay?: NumberedEvent[];
}

/** A request that reached the model or the tool server. */
export interface Arrival {
  tag: string;
  /** `model`, or the tool's name. */
  target: string;
  callId?: string;
  at: number;
  /** The latest stamp that the request quotes: when the newest thing that it responds to was sent. */
  causedAt: number;
}

/** An event that the webhooks' endpoint accepted. */
export interface Notice {
  deliveryId: string;
  type: string;
  runId: string;
  status: string;
}

/** All that the checks may read. Nothing here comes from the database, Redis or a log. */
export class Evidence {
  readonly stories: Story[] = [];
  readonly arrivals: Arrival[] = [];
  readonly notices: Notice[] = [];
  /** By Principal. None is ever undone. */
  readonly revocations = new Map<string, Revocation>();
  /** Every Run that the API lists after the last fault, children included. */
  readonly listed: Run[] = [];
  /** Answers that no fault excuses, such as a 500. */
  readonly surprises: string[] = [];
}

/** Yields one line for each breach of one property. */
export type Check = (evidence: Evidence) => Iterable<string>;

export function childTag(tag: string): string {
  return `${tag}.child`;
}

/** The listed Runs by tag, each with the story of the client that caused it. */
export function* taggedRuns({
  listed,
  stories,
}: Evidence): Generator<{ tag: string; run: Run; story: Story | undefined }> {
  const tags = new Map(listed.map((run) => [run.id, run.metadata?.tag as string]));
  const byTag = new Map(stories.map((story) => [story.tag, story]));
  for (const run of listed) {
    const tag = tags.get(run.parentId ?? run.id)!;
    yield { tag: run.parentId ? childTag(tag) : tag, run, story: byTag.get(tag) };
  }
}
