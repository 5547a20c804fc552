import { fieldErrors, Problem } from '@ambit/contracts';
import { z } from 'zod';

export const NO_FIELDS = z.strictObject({});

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
  const errors = fieldErrors(result.error, part);
  const detail = errors.map(({ field, message }) => `${field}: ${message}`).join('; ');
  throw new Problem('invalid_request', detail, { errors });
}
