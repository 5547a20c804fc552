import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { StartupError } from './service.ts';

/** Asymmetric only: with a shared secret, whoever can check a token can also make one. */
const Algorithm = z.enum(['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512']);

/** Claims that a person can change, or that pass to another person. */
const ADDRESS_CLAIMS = new Set(['email', 'upn', 'unique_name', 'preferred_username']);

const Text = z.string().min(1);
const Id = z.uuid().toLowerCase();
const HttpUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });

const GroupMapping = z.strictObject({
  claim: Text.default('groups'),
  roles: z.array(
    z.strictObject({ group: Text, workspaceId: Id, role: z.enum(['viewer', 'member', 'admin', 'owner']) }),
  ),
});
export type GroupMapping = z.infer<typeof GroupMapping>;

/** The console's public client at an issuer. */
const ConsoleClient = z.strictObject({
  clientId: Text,
  label: Text.optional(),
  scope: Text.default('openid profile'),
  parameters: z.record(Text, Text).default({}),
  /** Where the issuer's token endpoint is, if not at the issuer's own origin. */
  origins: z.array(HttpUrl).default([]),
});

const IssuerSettings = z
  .strictObject({
    issuer: HttpUrl,
    audience: Text,
    /** Dedicates the issuer to one Tenant. */
    tenantId: Id.optional(),
    /** Replaces discovery, for an issuer that the API reaches under another name than its clients do. */
    jwksUri: HttpUrl.optional(),
    algorithms: z.array(Algorithm).min(1).default(Algorithm.options),
    subjectClaim: Text.refine(
      (claim) => !ADDRESS_CLAIMS.has(claim),
      'must be a permanent id, not an email address or a user name',
    ).default('sub'),
    groups: GroupMapping.optional(),
    console: ConsoleClient.optional(),
  })
  .refine(({ groups, tenantId }) => !groups || tenantId, {
    path: ['tenantId'],
    error: 'is required with "groups"',
  });
export type IssuerSettings = z.infer<typeof IssuerSettings>;

const IssuerFile = z.strictObject({ issuers: z.array(IssuerSettings) });

function pairIssuers(issuers: string[], audiences: string[]): IssuerSettings[] {
  if (issuers.length === 0 && audiences.length > 0) {
    throw new StartupError('AMBIT_OIDC_AUDIENCE is set, so AMBIT_OIDC_ISSUER must be too.');
  }
  if (audiences.length !== 1 && audiences.length !== issuers.length) {
    throw new StartupError('AMBIT_OIDC_AUDIENCE must name one audience, or one for each AMBIT_OIDC_ISSUER.');
  }
  return issuers.map((issuer, index) =>
    IssuerSettings.parse({ issuer, audience: audiences[index] ?? audiences[0] }),
  );
}

function readIssuers(path: string): IssuerSettings[] {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (cause) {
    const fault = (cause as Error).message.replaceAll(/\s+/g, ' ');
    throw new StartupError(`AMBIT_OIDC_FILE must name a JSON file in UTF-8: ${fault}.`, { cause });
  }
  const result = IssuerFile.safeParse(json);
  if (result.success) return result.data.issuers;
  const faults = result.error.issues.map(
    (issue) => `${z.core.toDotPath(issue.path) || 'top level'}: ${issue.message}.`,
  );
  throw new StartupError(`AMBIT_OIDC_FILE is not valid. ${faults.join(' ')}`);
}

/** The issuers of the two plain variables, then those of the file. */
export function oidcSettings(issuers: string[], audiences: string[], file?: string): IssuerSettings[] {
  const all = [...pairIssuers(issuers, audiences), ...(file === undefined ? [] : readIssuers(file))];
  for (const [issuer, entries] of Map.groupBy(all, (entry) => entry.issuer)) {
    if (entries.length > 1) {
      throw new StartupError(`AMBIT_OIDC_ISSUER and AMBIT_OIDC_FILE name ${issuer} more than once.`);
    }
  }
  return all;
}
