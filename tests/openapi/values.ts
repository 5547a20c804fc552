import * as fc from 'fast-check';

const HOSTILE_TEXT = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '💥',
  '../..',
  '%',
  "'; --",
  '__proto__',
  'constructor',
  'x'.repeat(3000),
  '-1',
  '1e400',
  '0',
  '99999999999999999999',
  '2147483648',
  '0000-01-01',
  '0000-01-01T00:00:00Z',
  '9999-12-31T23:59:59-23:59',
  '2024-02-30T00:00:00Z',
  '2024-01-01T00:00:00+23:59',
  '00000000-0000-0000-0000-000000000000',
];

export const hostile: fc.Arbitrary<unknown> = fc.constantFrom<unknown>(
  ...HOSTILE_TEXT,
  null,
  true,
  -1,
  0,
  0.5,
  2 ** 31,
  Number.MAX_SAFE_INTEGER,
  1e308,
  [],
  [[]],
  [null],
  {},
  { '\0': '\ud800' },
  JSON.parse('{"__proto__": {"a": 1}}'),
);

/** By field name, values that exist or are well formed, without which most requests would stop at a 404. */
export type Known = Record<string, unknown[]>;

function text(schema: any): fc.Arbitrary<string> {
  const date = fc
    .date({ min: new Date('0000-01-01'), max: new Date('9999-12-31'), noInvalidDate: true })
    .map((each) => each.toISOString());
  if (schema.format === 'uuid') return fc.uuid();
  if (schema.format === 'date-time')
    return fc.oneof(date, fc.constantFrom(...HOSTILE_TEXT.filter((each) => each.includes('T'))));
  if (schema.format === 'date') return date.map((each) => each.slice(0, 10));
  if (schema.pattern && !/\(\?[=!<]|\\b/.test(schema.pattern))
    return fc.stringMatching(new RegExp(schema.pattern));
  const length = { minLength: schema.minLength ?? 0, maxLength: Math.min(schema.maxLength ?? 20, 20) };
  return fc.oneof(fc.string(length), fc.string({ ...length, unit: 'binary' }));
}

/** Values that a JSON Schema of the document accepts. */
export function valid(schema: any, document: any, known: Known, field = ''): fc.Arbitrary<unknown> {
  const inner = (each: any, name = field): fc.Arbitrary<unknown> => valid(each, document, known, name);
  if (schema.$ref)
    return fc.constant(null).chain(() => inner(document.components.schemas[schema.$ref.split('/').at(-1)]));
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const options =
    schema.anyOf ??
    schema.oneOf ??
    (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  if (options) return fc.oneof(...options.map((option) => inner(option)));
  switch (schema.type) {
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number': {
      const min = schema.minimum ?? (schema.exclusiveMinimum ?? -2) + 1;
      return fc.constantFrom(min, Math.min(min + 1, schema.maximum ?? Infinity), schema.maximum ?? 1e308);
    }
    case 'string':
      return Object.hasOwn(known, field)
        ? fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...known[field]!) }, text(schema))
        : text(schema);
    case 'array':
      return fc.array(inner(schema.items ?? {}), { minLength: schema.minItems ?? 0, maxLength: 2 });
    case 'object': {
      if (!schema.properties) return fc.dictionary(fc.string(), hostile, { maxKeys: 2 });
      const fields = Object.entries(schema.properties).map(([name, each]) => {
        const value = inner(each, name);
        return [name, schema.required?.includes(name) ? value : fc.oneof(fc.constant(undefined), value)];
      });
      return fc.record(Object.fromEntries(fields));
    }
    default:
      return hostile;
  }
}

function places(value: any): [any, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key] as [any, string], ...places(value[key])]);
}

/** The same values, each with one part, at any depth, dropped or made hostile. */
export function mutated<Value extends object>(values: fc.Arbitrary<Value>): fc.Arbitrary<Value> {
  return fc.tuple(values, fc.nat(), fc.option(hostile, { nil: undefined })).map(([value, choice, part]) => {
    const copy = structuredClone(value);
    const all = places(copy);
    const [parent, key] = all[choice % all.length]!;
    parent[key] = part;
    return copy;
  });
}
