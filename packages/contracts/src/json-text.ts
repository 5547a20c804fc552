import { LIMITS } from './limits.ts';

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;

/** Counts brackets and commas before parsing, so that a deep or wide value is refused without being built. */
export function jsonShape(json: Uint8Array): { depth: number; values: number } {
  let open = 0;
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let index = 0; index < json.length; index += 1) {
    const byte = json[index];
    if (byte === QUOTE) inString = !inString;
    else if (inString) index += Number(byte === BACKSLASH);
    else if (byte === COMMA) values += 1;
    else if (byte === 0x7d || byte === 0x5d) open -= 1;
    else if (byte === 0x7b || byte === 0x5b) {
      values += 1;
      depth = Math.max(depth, (open += 1));
    }
  }
  return { depth, values };
}

export function nestsTooDeep(json: Uint8Array): boolean {
  return jsonShape(json).depth > LIMITS.bodyDepth;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for values that differ only in the order of their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, sortKeys);
}
