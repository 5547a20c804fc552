import { Problem } from '@ambit/contracts';
import { missingPermission, type AdministrationScope, type Facts, type Guard } from '@ambit/store';
import { decideAdministration } from '../access/decide.ts';
import type { Objection, Ruling } from './rules.ts';

/** A change that the caller's permission covers, but that a rule refuses. */
export class Overreach extends Problem {
  readonly reason: Objection['reason'];

  constructor({ reason, detail }: Objection) {
    super('permission_denied', detail);
    this.reason = reason;
  }
}

/** Throws unless fresh facts would open the same scope again. */
export function confirmReach(scope: AdministrationScope, caller: Facts | undefined): asserts caller is Facts {
  const verdict = caller && decideAdministration(caller, scope.permission);
  if (!verdict?.granted || verdict.reach.level !== scope.reach.level)
    throw missingPermission(scope.permission);
}

export function enforceRuling(ruling: Ruling): void {
  if (ruling) throw new Overreach(ruling);
}

/** Puts a rule in the form that the store applies under its lock. */
export function guard<Change>(
  scope: AdministrationScope,
  rule?: (caller: Facts, change: Change) => Ruling,
): Guard<Change> {
  return (caller, change) => {
    confirmReach(scope, caller);
    enforceRuling(rule?.(caller, change));
  };
}
