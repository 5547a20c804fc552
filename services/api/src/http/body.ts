import { isUtf8 } from 'node:buffer';
import { LIMITS, Problem } from '@ambit/contracts';
import express, { type Request, type Response } from 'express';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** Counts brackets before parsing, so that a deep body is refused without being built. */
function nestsTooDeep(json: Buffer): boolean {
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

// Every body is JSON whatever its Content-Type says, since `curl -d` calls it a form. No cookie
// authenticates these routes, so a form posted from another site gains nothing by this.
const readBytes = express.raw({ type: () => true, limit: LIMITS.bodyBytes });
const decoder = new TextDecoder();

function explain(error: Error & { type?: string }): Problem {
  if (error.type === 'entity.too.large') {
    return new Problem('body_too_large', `The body is larger than ${LIMITS.bodyBytes} bytes.`);
  }
  const code = error.type === 'encoding.unsupported' ? 'unsupported_media_type' : 'invalid_request';
  return new Problem(code, `The body could not be read: ${error.message}.`);
}

function parse(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) throw new Problem('malformed_json', 'The body is not UTF-8.');
  if (nestsTooDeep(bytes))
    throw new Problem('body_too_deep', `The body nests deeper than ${LIMITS.bodyDepth} levels.`);
  try {
    return JSON.parse(decoder.decode(bytes));
  } catch (error) {
    throw new Problem('malformed_json', `The body is not valid JSON: ${(error as Error).message}`);
  }
}

/** Sets `request.body`, to undefined when there is none. */
export async function readBody(request: Request, response: Response): Promise<void> {
  await new Promise<void>((resolve, reject) => {
    readBytes(request, response, (error?: Error) => (error ? reject(explain(error)) : resolve()));
  });
  const bytes = request.body as Buffer | undefined;
  request.body = bytes?.length ? parse(bytes) : undefined;
}
