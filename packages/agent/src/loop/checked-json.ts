import type { JsonObject } from '@ambit/contracts';
import { UnusableSchema, valueFault } from '@ambit/json-schema';
import { RunFailure } from '../run-failure.ts';

export type Checked = { value: unknown } | { fault: string };

const LONG_NUMBER = /\d{16}|\d[eE]/;

/** Rounding an id of 19 digits would act on something other than what the model named. */
function refuseRounding(_key: string, value: unknown, context?: { source?: string }): unknown {
  const source = context?.source ?? '';
  if (
    typeof value === 'number' &&
    (!Number.isFinite(value) || (/^-?\d+$/.test(source) && !Number.isSafeInteger(value)))
  ) {
    throw new Error(`${source} is too large for a number; give it as a string`);
  }
  return value;
}

/** Parses what a model wrote and checks it against a schema. A fault is worded for the model. */
export function checkedJson(text: string, schema: JsonObject, schemaName: string): Checked {
  let value: unknown;
  try {
    value = JSON.parse(text, LONG_NUMBER.test(text) ? refuseRounding : undefined);
  } catch (error) {
    return { fault: `not valid JSON (${(error as Error).message})` };
  }
  try {
    const fault = valueFault(schema, value);
    return fault === undefined ? { value } : { fault };
  } catch (error) {
    if (!(error instanceof UnusableSchema)) throw error;
    throw new RunFailure('schema_unusable', `${schemaName} cannot be used: ${error.message}.`);
  }
}
