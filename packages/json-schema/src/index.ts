import { createContext, Script } from 'node:vm';
import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { LRUCache } from 'lru-cache';

type Schema = Record<string, unknown>;

/** The schema itself is at fault, whatever the value. */
export class UnusableSchema extends Error {
  override readonly name: string = 'UnusableSchema';
}

/** A pattern or a nest of references can take exponential time, and the process is shared. */
const TIME_LIMIT_MS = 1_000;
/** Without these keywords, the work grows no faster than the schema's length times the value's. */
const COSTLY_KEYWORDS = /"(pattern|patternProperties|uniqueItems|\$ref|\$dynamicRef|\$recursiveRef)"/;
const QUICK_LENGTHS = 1_000_000;
const MOST_FAULTS = 10;
// Unknown keywords and formats are annotations, as the specification has them.
const OPTIONS: Options = {
  strict: false,
  allErrors: true,
  validateFormats: false,
  ownProperties: true,
  logger: false,
};

const sandbox = createContext({ work: undefined });
const callWork = new Script('work()');
const compiled = new LRUCache<string, ValidateFunction>({
  maxSize: 8_000_000,
  sizeCalculation: (_validate, text) => text.length + 4_000,
});
/** Each compiles its meta-schema once, and never sees a schema as anything but data. */
const checkers = new Map<typeof Ajv, Ajv>();

/**
 * `vm` is here for its timeout alone, which can stop a regular expression. The timeout starts a thread,
 * so work that is known to be `quick` goes without.
 */
function bounded<Result>(work: () => Result, quick = false): Result {
  sandbox.work = work;
  try {
    return quick ? work() : (callWork.runInContext(sandbox, { timeout: TIME_LIMIT_MS }) as Result);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new UnusableSchema(
      code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? 'it takes too long to evaluate' : message,
      { cause },
    );
  } finally {
    sandbox.work = undefined;
  }
}

function dialectOf({ $schema, items }: Schema): typeof Ajv {
  const named = typeof $schema === 'string' ? $schema : '';
  if (named.includes('draft-0') || Array.isArray(items)) return Ajv;
  return named.includes('2019-09') ? Ajv2019 : Ajv2020;
}

function compile(schema: Schema, text = JSON.stringify(schema)): ValidateFunction {
  const known = compiled.get(text);
  if (known) return known;

  const Dialect = dialectOf(schema);
  // `$async` would make the validator answer with a promise, which reads as a yes.
  const { $schema: _dialect, $async: _async, ...body } = schema;
  const checker = checkers.get(Dialect) ?? new Dialect(OPTIONS);
  // Compiles the meta-schema outside the time limit, where nothing can leave it half made.
  if (!checkers.has(Dialect) && checker.validateSchema({})) checkers.set(Dialect, checker);
  const validate = bounded(() => {
    if (!checker.validateSchema(body))
      throw new Error(checker.errorsText(checker.errors?.slice(0, 1), { dataVar: 'schema' }));
    // An instance of its own, so that one Tenant's `$id` means nothing in another's schema.
    return new Dialect({ ...OPTIONS, meta: false, validateSchema: false }).compile(body);
  });
  compiled.set(text, validate);
  return validate;
}

/** Why the schema cannot be used, if it cannot. */
export function schemaFault(schema: Schema): string | undefined {
  try {
    compile(schema);
    return undefined;
  } catch (error) {
    if (error instanceof UnusableSchema) return error.message;
    throw error;
  }
}

/** What is wrong with the value, if anything. Throws `UnusableSchema`. */
export function valueFault(schema: Schema, value: unknown): string | undefined {
  const text = JSON.stringify(schema);
  const validate = compile(schema, text);
  const quick = !COSTLY_KEYWORDS.test(text) && text.length * JSON.stringify(value).length <= QUICK_LENGTHS;
  if (bounded(() => validate(value), quick)) return undefined;
  return (validate.errors ?? [])
    .slice(0, MOST_FAULTS)
    .map(({ instancePath, message, params }) => {
      const detail: unknown = params.additionalProperty ?? params.allowedValues;
      return `${instancePath || 'the value'} ${message}${detail === undefined ? '' : `: ${JSON.stringify(detail)}`}`;
    })
    .join('; ');
}
