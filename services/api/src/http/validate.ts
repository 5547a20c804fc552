import { Problem, type FieldError } from '@ambit/contracts';
import { z } from 'zod';

export const NO_FIELDS = z.strictObject({});

const MOST_ERRORS = 20;
const LONGEST_FIELD = 200;

function fieldErrors(issue: z.core.$ZodIssue, parent: PropertyKey[], part: string): FieldError[] {
  const path = [...parent, ...issue.path];
  const at = (fieldPath: PropertyKey[], message: string): FieldError => ({
    field: z.core.toDotPath(fieldPath).slice(0, LONGEST_FIELD) || part,
    message,
  });
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.slice(0, MOST_ERRORS).map((key) => at([...path, key], 'is not a known field'));
  }
  if (issue.code === 'invalid_union') {
    // When just one alternative has the right type, its complaints are the ones that help.
    const [close, other] = issue.errors.filter((issues) =>
      issues.every((inner) => inner.path.length > 0 || inner.code === 'too_big'),
    );
    if (close && !other)
      return close.slice(0, MOST_ERRORS).flatMap((inner) => fieldErrors(inner, path, part));
  }
  return [at(path, issue.message.endsWith('received undefined') ? 'is required' : issue.message)];
}

/** Parses one part of a request, or refuses it with every faulty field named. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  part: string,
  abortEarly = false,
): Value {
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly };
  const result = schema.safeParse(input, abortEarly ? context : undefined);
  if (result.success) return result.data;
  const errors = result.error.issues
    .slice(0, MOST_ERRORS)
    .flatMap((issue) => fieldErrors(issue, [], part))
    .slice(0, MOST_ERRORS);
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join('; ');
  throw new Problem('invalid_request', detail, { errors });
}
