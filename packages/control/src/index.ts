export { denialError, type Decision } from './access/access.ts';
export { heldInWorkspace, lockedOut } from './access/decide.ts';
export { Control } from './control.ts';
export { auditPages } from './identity/audit-export.ts';
export { effectivePermissions, explain } from './identity/explain.ts';
export { Overreach } from './identity/guard.ts';
export { API_KEY_PREFIX, hashKey } from './identity/keys.ts';
export type { Bearer } from './identity/sign-in.ts';
export type { SubmitOptions } from './runs/runs.ts';
