export type { Needs } from './agents/agents.ts';
export type { SealedProvider } from './agents/providers.ts';
export type { CheckResult, DeploymentCheck, Observation } from './agents/reconciliation.ts';
export type { Sighting } from './agents/sightings.ts';
export type { SealedToolServer } from './agents/tool-servers.ts';
export type { DatabaseRole } from './database/database.ts';
export type { Precondition, Written } from './database/named.ts';
export type { KeyChange, KeyMaking } from './identity/api-keys.ts';
export type { Guard, Holder } from './identity/guard.ts';
export type { MembershipChange, Seat } from './identity/memberships.ts';
export type { PrincipalChange } from './identity/principals.ts';
export type { RoleChange, RoleName } from './identity/roles.ts';
export type { Claim, StoredScope } from './lookups/claim.ts';
export type { Facts, Subject } from './lookups/facts.ts';
export type { Mapped, MappingChange, MappingOutcome, SignedIn } from './lookups/sign-in.ts';
export type { LooseEnds } from './runs/rows.ts';
export type { Budgets } from './usage/usage.ts';
export type { Ending, Progress, ResolvedRun } from './runs/execution.ts';
export type { Heartbeat } from './runs/admission.ts';
export type { Dispatch } from './runs/recovery.ts';
export type { Affected, LiveSubject } from './runs/revocation.ts';
export type { EventPage } from './runs/runs.ts';
export type { Submission, Submitted } from './runs/submission.ts';
export type { Heir, OwnedKind, ProxyGuard } from './ownership/owners.ts';
export type { LiveOwner } from './ownership/suspensions.ts';
export type { BegunFiring, DueFiring, FiringOutcome } from './schedules/firings.ts';
export type { Calendar } from './schedules/rows.ts';
export type { AttemptOutcome, ClaimedDelivery, Parcel } from './webhooks/deliveries.ts';
export type { AdministrationGrant, Reach, WorkspaceGrant } from './scopes/grants.ts';
export { Interruption, ScopeError } from './scopes/interruption.ts';
export {
  MissingPermission,
  missingPermission,
  type AdministrationScope,
  type SystemScope,
  type WorkspaceScope,
} from './scopes/scopes.ts';
export { Notifications } from './signals/notifications.ts';
export { Store } from './store.ts';
export { THREAD_UNSHARED } from './threads/threads.ts';
export { demandSession } from './database/session.ts';
