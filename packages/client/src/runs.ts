import type {
  ApprovalDecision,
  NumberedEvent,
  PageQuery,
  Run,
  RunQuery,
  RunRequest,
  Thread,
  ThreadMessage,
  ThreadPatch,
  ThreadRequest,
} from '@ambit/contracts';
import { Collection, Identified, type Input, type Paging } from './collection.ts';
import { followEvents, type FollowOptions } from './streams.ts';
import { path, type CallOptions, type Listing, type SubmitOptions, type WaitOptions } from './transport.ts';

export type RunSubmission = Input<typeof RunRequest>;

/** One key serves every attempt. `randomUUID` is missing from pages that are not served over HTTPS. */
export function keyed(options: SubmitOptions = {}): SubmitOptions {
  const random = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return { ...options, idempotencyKey: options.idempotencyKey ?? random };
}

export class Runs extends Collection<Run, RunQuery> {
  submit(request: RunSubmission, options?: SubmitOptions): Promise<Run> {
    return this.http.json('POST', this.base, { ...keyed(options), body: request });
  }

  override get(id: string, options?: WaitOptions): Promise<Run> {
    return super.get(id, options);
  }

  /** Yields each event once, up to `run.finished`, and reconnects by itself. */
  events(id: string, options?: FollowOptions): AsyncGenerator<NumberedEvent> {
    return followEvents(this.http, `${this.at(id)}/events`, options);
  }

  cancel(id: string, options?: CallOptions): Promise<Run> {
    return this.http.json('POST', `${this.at(id)}/cancel`, { ...options, isRepeatable: true });
  }

  /** Starts a finished Run's request again, as a new Run under the caller's own authority. */
  retry(id: string, options?: SubmitOptions): Promise<Run> {
    return this.http.json('POST', `${this.at(id)}/retry`, keyed(options));
  }

  /** Approves or rejects a tool call. */
  decide(id: string, callId: string, decision: ApprovalDecision, options?: CallOptions): Promise<Run> {
    return this.http.json('POST', this.at(id) + path`/approvals/${callId}`, { ...options, body: decision });
  }

  delete(id: string, options?: CallOptions): Promise<void> {
    return this.http.json('DELETE', this.at(id), options);
  }
}

export class Threads extends Identified<Thread, Input<typeof ThreadRequest>, ThreadPatch, PageQuery> {
  override create(body: Input<typeof ThreadRequest> = {}, options?: CallOptions): Promise<Thread> {
    return super.create(body, options);
  }

  messages(id: string, query?: Paging, options?: CallOptions): Listing<ThreadMessage> {
    return this.http.list(`${this.at(id)}/messages`, query, options);
  }
}
