import { z } from 'zod';
import type { FieldError } from './problems.ts';

const MOST_ERRORS = 20;
const LONGEST_FIELD = 200;

function errorsOf(issue: z.core.$ZodIssue, parent: PropertyKey[], part: string): FieldError[] {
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
    if (close && !other) return close.slice(0, MOST_ERRORS).flatMap((inner) => errorsOf(inner, path, part));
  }
  return [at(path, issue.message.endsWith('received undefined') ? 'is required' : issue.message)];
}

/** Names the faulty fields of an input. `part` stands for the input as a whole. */
export function fieldErrors({ issues }: z.ZodError, part: string): FieldError[] {
  return issues
    .slice(0, MOST_ERRORS)
    .flatMap((issue) => errorsOf(issue, [], part))
    .slice(0, MOST_ERRORS);
}
