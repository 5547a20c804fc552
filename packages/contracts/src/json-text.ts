import { LIMITS } from './limits.ts';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** Counts brackets before parsing, so that a deep value is refused without being built. */
export function nestsTooDeep(json: Uint8Array): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index += 1) {
    const byte = json[index];
    if (byte === QUOTE) inString = !inString;
    else if (inString) index += Number(byte === BACKSLASH);
    else if (byte === 0x7d || byte === 0x5d) depth -= 1;
    else if ((byte === 0x7b || byte === 0x5b) && (depth += 1) > LIMITS.bodyDepth) return true;
  }
  return false;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for values that differ only in the order of their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, sortKeys);
}
