import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { CommandError } from './failure.ts';

export const STDIN = '-';

const FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text',
};

export function sourceName(path: string): string {
  return path === STDIN ? 'standard input' : path;
}

export async function readText(path: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(
      await (path === STDIN ? buffer(process.stdin) : readFile(path)),
    );
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(`Cannot read ${sourceName(path)}: ${FAULTS[code] ?? message}.`);
  }
}
