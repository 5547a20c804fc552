import type { DenialReason } from '@ambit/contracts';

export type InterruptionCause =
  | { kind: 'disposed' | 'cancelled' | 'timed_out' | 'shutting_down' | 'lease_lost' }
  | { kind: 'revoked'; reason: DenialReason };

/** Why a scope ended. It is the reason of the scope's abort signal. */
export class Interruption extends Error {
  override readonly name: string = 'Interruption';
  readonly why: InterruptionCause;

  constructor(why: InterruptionCause, options?: ErrorOptions) {
    super(`The scope has ended: ${why.kind}.`, options);
    this.why = why;
  }
}

/** A store call or a scope was refused for want of a genuine, live scope or grant. Always a bug. */
export class ScopeError extends Error {
  override readonly name: string = 'ScopeError';
}
