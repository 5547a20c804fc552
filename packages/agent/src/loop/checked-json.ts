import { LIMITS, nestsTooDeep, type JsonObject } from '@ambit/contracts';
import { UnusableSchema, valueFault } from '@ambit/json-schema';
import { RunFailure } from '../run-failure.ts';

export type Checked = { value: unknown } | { fault: string };

const LONG_NUMBER = /\d{16}|\d[eE]/;

function significantDigits(number: string): string {
  return /[1-9](\d*[1-9])?/.exec(number.replace(/e.*/i, '').replace('.', ''))?.[0] ?? '';
}

/** A quantity such as `6.02e23` is passed on with the digits that it came with, so it is not rounded. */
function isRounded(value: number, source: string): boolean {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return false;
  return !/e/i.test(source) || significantDigits(source) !== significantDigits(String(value));
}

/** Rounding an id of 19 digits would act on something other than what the model named. */
function refuseRounding(_key: string, value: unknown, context?: { source?: string }): unknown {
  const source = context?.source ?? '';
  if (typeof value === 'number' && isRounded(value, source)) {
    throw new Error(`${source} is too large for a number; give it as a string`);
  }
  return value;
}

/** Parses what a model wrote and checks it against a schema. A fault is worded for the model. */
export function checkedJson(text: string, schema: JsonObject, schemaName: string): Checked {
  if (nestsTooDeep(Buffer.from(text))) return { fault: `nested deeper than ${LIMITS.bodyDepth} levels` };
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
