import { Name } from '@ambit/contracts';
import { z } from 'zod';
import { KINDS } from '../resources/kinds.ts';
import { manifestField, SecretSource, shapesOf } from './form.ts';

/** `manifest.schema.json` is this, and a test keeps it so. */
export function printSchema(): void {
  const forms = KINDS.flatMap((kind) =>
    shapesOf(kind.isWriteOnly ? SecretSource : kind.spec).map((shape) =>
      z.strictObject({
        $schema: z.string().optional(),
        kind: z.enum([kind.name, kind.name.toLowerCase()]),
        name: Name,
        ...Object.fromEntries(Object.entries(shape).map(([field, schema]) => [manifestField(field), schema])),
      }),
    ),
  );
  const manifest = z.union(forms).meta({ id: 'Manifest' });
  const file = z.union([manifest, z.array(manifest)]).meta({ title: 'Ambit manifest' });
  console.log(JSON.stringify(z.toJSONSchema(file, { io: 'input', target: 'draft-7' }), null, 2));
}
