export type * from '@ambit/contracts';
export { AmbitClient } from './client.ts';
export type { Named } from './collection.ts';
export { ConnectionError, isRefusal, RefusalError } from './errors.ts';
export type { RunSubmission } from './runs.ts';
export type { FollowOptions } from './streams.ts';
export type {
  CallOptions,
  ClientOptions,
  Listing,
  SubmitOptions,
  WaitOptions,
  WriteOptions,
} from './transport.ts';
