import { z } from 'zod';
import { HttpUrl, JsonObject, Name, namedResource } from './fields.ts';

export const ToolServerSpec = z.strictObject({
  url: HttpUrl.describe('An MCP endpoint that speaks Streamable HTTP.'),
  auth: z
    .union(
      [
        z.strictObject({ secret: Name.describe('The Secret that is sent as a bearer token.') }),
        z.strictObject({
          delegated: z.literal(true).describe("Sends a token that names the Run's Principal."),
        }),
      ],
      { error: 'must be {secret: name} or {delegated: true}' },
    )
    .optional(),
});
export type ToolServerSpec = z.infer<typeof ToolServerSpec>;

export const ToolServer = z.object({ ...namedResource, ...ToolServerSpec.shape }).meta({ id: 'ToolServer' });
export type ToolServer = z.infer<typeof ToolServer>;

/** All that a model is told of a server's tool, besides its name. */
export const ToolContract = z.object({ description: z.string(), inputSchema: JsonObject });
export type ToolContract = z.infer<typeof ToolContract>;

const Digest = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 hexadecimal digits');
const DigestedContract = ToolContract.extend({ digest: Digest });

export const ToolPin = z
  .object({
    server: Name,
    name: z.string(),
    pinned: DigestedContract.describe('What the model is shown.'),
    offered: DigestedContract.nullable().describe('What the server offers instead, if that differs.'),
  })
  .meta({ id: 'ToolPin' });
export type ToolPin = z.infer<typeof ToolPin>;

export const ToolAcceptance = z.strictObject({
  digest: Digest.describe('The `offered.digest` that was reviewed.'),
});
export type ToolAcceptance = z.infer<typeof ToolAcceptance>;

/** The `typ` header of a delegated token. No access token has it, so one cannot pass for the other. */
export const DELEGATION_TOKEN_TYPE = 'ambit-delegation+jwt';
