export { AmbitClient, type ClientOptions, type RunFilter, type RunSubmission } from './client.ts';
export { ConnectionError, RefusalError } from './errors.ts';
