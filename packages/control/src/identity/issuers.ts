import type { IssuerSettings } from '@ambit/host';

/** The issuers that the operator trusts. An issuer is its exact spelling. */
export class Issuers {
  readonly all: readonly IssuerSettings[];

  constructor(all: readonly IssuerSettings[]) {
    this.all = all;
  }

  /**
   * The Tenant that the operator dedicated this issuer to. Only that Tenant may link the issuer's
   * identities for itself, and the issuer signs in nobody else, so no Tenant can claim or block another's.
   */
  tenantOf(issuer: string): string | undefined {
    return this.all.find((entry) => entry.issuer === issuer)?.tenantId;
  }
}
