import type {
  Adoption,
  Firing,
  PreviewQuery,
  Run,
  Schedule,
  SchedulePreview,
  ScheduleSpec,
} from '@ambit/contracts';
import { Named, type Input, type Paging } from './collection.ts';
import { keyed } from './runs.ts';
import type { CallOptions, Listing, SubmitOptions, WriteOptions } from './transport.ts';

export class Schedules extends Named<Schedule, Input<typeof ScheduleSpec>> {
  pause(name: string, options?: WriteOptions): Promise<Schedule> {
    return this.http.json('POST', `${this.at(name)}/pause`, options);
  }

  resume(name: string, options?: WriteOptions): Promise<Schedule> {
    return this.http.json('POST', `${this.at(name)}/resume`, options);
  }

  /** Makes the caller the owner, or the service Principal that is named. */
  adopt(name: string, adoption: Adoption = {}, options?: WriteOptions): Promise<Schedule> {
    return this.http.json('POST', `${this.at(name)}/adopt`, { ...options, body: adoption });
  }

  /** Starts a Run now, under the caller's own scope. */
  run(name: string, options?: Omit<SubmitOptions, 'waitSeconds'>): Promise<Run> {
    return this.http.json('POST', `${this.at(name)}/run`, keyed(options));
  }

  preview(name: string, query?: Partial<PreviewQuery>, options?: CallOptions): Promise<SchedulePreview> {
    return this.http.json('GET', `${this.at(name)}/preview`, { ...options, query });
  }

  firings(name: string, query?: Paging, options?: CallOptions): Listing<Firing> {
    return this.http.list(`${this.at(name)}/firings`, query, options);
  }
}
