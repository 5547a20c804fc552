import { isUtf8 } from 'node:buffer';
import { LIMITS, nestsTooDeep, Problem } from '@ambit/contracts';
import express, { type Request, type Response } from 'express';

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
