// System authority, selected by name. Nothing that the API imports may import this module.
import { systemAuthority, type SystemAuthority } from './scopes/purposes.ts';

/** Reads what Deployments depend on and writes what was observed. It reaches no Run. */
export const RECONCILE: SystemAuthority<'reconcile'> = systemAuthority('reconcile');

/** Queues again the Runs that lost their job or their worker, and fails those that lost their authority. It reads no Run's content. */
export const RECOVER: SystemAuthority<'recover'> = systemAuthority('recover');

/** Moves Runs whose turn has come towards the queue. It reads no Run's content. */
export const DISPATCH: SystemAuthority<'dispatch'> = systemAuthority('dispatch');

/** Deletes what is past its Workspace's retention, and what deleted Workspaces left. It reads no content. */
export const RETAIN: SystemAuthority<'retain'> = systemAuthority('retain');

/** Finds the schedules that are due, and whose they are. It reads no input and starts no Run. */
export const SCHEDULE: SystemAuthority<'schedule'> = systemAuthority('schedule');

/** Finds the webhook deliveries that are due, and drops old ones. It reads no event, URL or Secret. */
export const DELIVER: SystemAuthority<'deliver'> = systemAuthority('deliver');
