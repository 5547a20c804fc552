import { stringify } from 'yaml';
import { z } from 'zod';
import type { Kind } from '../resources/kinds.ts';

/** A manifest's `kind` is taken, so a body's own `kind`, as a Provider has, is written `type`. */
export function manifestField(bodyField: string): string {
  return bodyField === 'kind' ? 'type' : bodyField;
}

/** In a manifest a Secret's value may come from elsewhere. */
export const SecretSource = z
  .strictObject({
    fromEnv: z.string().min(1).optional().describe('The environment variable that holds the value.'),
    fromStdin: z.literal(true).optional().describe('The value is standard input, less its last line break.'),
    value: z
      .string()
      .refine((value) => !/^\$\{.*\}$|^\$[A-Z_]+$/.test(value), 'variables are not expanded; use fromEnv')
      .optional()
      .describe('The value itself. Keep such a file out of version control.'),
  })
  .refine((source) => Object.keys(source).length === 1, 'a Secret takes one of fromEnv, fromStdin and value');
export type SecretSource = z.infer<typeof SecretSource>;

export function shapesOf(schema: z.ZodType): z.ZodRawShape[] {
  if (schema instanceof z.ZodUnion) return (schema.options as z.ZodType[]).flatMap(shapesOf);
  return [(schema as z.ZodObject).shape];
}

export function bodyFields(kind: Kind): string[] {
  return [...new Set(shapesOf(kind.spec).flatMap((shape) => Object.keys(shape)))];
}

/** A spec, or a resource as the API gives it, as a manifest. Equal specs give equal text. */
export function manifestText(kind: Kind, name: string, resource: object): string {
  const fields = kind.isWriteOnly ? [] : bodyFields(kind);
  const entries = fields.map((field) => [manifestField(field), (resource as Record<string, unknown>)[field]]);
  return stringify(
    { kind: kind.name, name, ...Object.fromEntries(entries) },
    { lineWidth: 0, aliasDuplicateObjects: false },
  );
}
