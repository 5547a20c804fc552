import { isUtf8 } from 'node:buffer';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Transform } from 'node:stream';
import { createBrotliDecompress, createGunzip, createInflate } from 'node:zlib';
import { jsonShape, LIMITS, Problem } from '@ambit/contracts';

/** A body up to this size takes nothing from the shared buffer, so a cancel or a revocation always gets in. */
const SMALL_BYTES = 16 * 1024;

const DECOMPRESSORS = new Map<string, () => Transform>([
  ['gzip', createGunzip],
  ['deflate', createInflate],
  ['br', createBrotliDecompress],
]);
const decoder = new TextDecoder();

export interface Body {
  /** An empty object when there is none. */
  json: unknown;
  /** About how many values it holds. */
  values: number;
}

function parse(bytes: Buffer): Body {
  if (bytes.length === 0) return { json: {}, values: 0 };
  if (!isUtf8(bytes)) throw new Problem('malformed_json', 'The body is not UTF-8.');
  const { depth, values } = jsonShape(bytes);
  if (depth > LIMITS.bodyDepth)
    throw new Problem('body_too_deep', `The body nests deeper than ${LIMITS.bodyDepth} levels.`);
  if (values > LIMITS.bodyValues)
    throw new Problem('body_too_large', `The body holds more than ${LIMITS.bodyValues} JSON values.`);
  try {
    return { json: JSON.parse(decoder.decode(bytes)), values };
  } catch (error) {
    throw new Problem('malformed_json', `The body is not valid JSON: ${(error as Error).message}`);
  }
}

function decompressorOf({ headers }: IncomingMessage): Transform | undefined {
  const encoding = headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (encoding === 'identity') return undefined;
  const create = DECOMPRESSORS.get(encoding);
  if (!create)
    throw new Problem(
      'unsupported_media_type',
      `Content-Encoding must be gzip, deflate or br, not "${encoding}".`,
    );
  return create();
}

/** Express's own reader would take in a refused body to its end before answering, and counts for no one. */
function readBytes(request: IncomingMessage, admit: (bytes: number) => void): Promise<Buffer> {
  const decompressor = decompressorOf(request);
  const source = decompressor ? request.pipe(decompressor) : request;
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;

    function refuse(problem: unknown): void {
      source.off('data', take);
      chunks.length = 0;
      decompressor?.destroy();
      // The rest is thrown away as it comes: closing on a caller that still sends would lose the answer.
      request.unpipe().resume();
      reject(problem);
    }
    function take(chunk: Buffer): void {
      try {
        admit((size += chunk.length));
        chunks.push(chunk);
      } catch (problem) {
        refuse(problem);
      }
    }
    const unreadable = (error: Error): void =>
      refuse(new Problem('invalid_request', `The body could not be read: ${error.message}.`));

    if (request.destroyed) return unreadable(new Error('the caller has gone'));
    request.on('error', unreadable);
    decompressor?.on('error', unreadable);
    source.on('data', take).once('end', () => resolve(Buffer.concat(chunks.splice(0))));
  });
}

/**
 * Every body is JSON whatever its Content-Type says, since `curl -d` calls it a form. No cookie
 * authenticates these routes, so a form posted from another site gains nothing by this.
 */
export async function readBody(
  request: IncomingMessage,
  response: ServerResponse,
  reserve: (bytes: number) => void,
): Promise<Body> {
  let reserved = 0;
  function admit(bytes: number): void {
    if (bytes > LIMITS.bodyBytes)
      throw new Problem('body_too_large', `The body is larger than ${LIMITS.bodyBytes} bytes.`);
    if (bytes <= Math.max(reserved, SMALL_BYTES)) return;
    reserve(bytes - reserved);
    reserved = bytes;
  }

  admit(Number(request.headers['content-length'] ?? 0));
  if (request.headers.expect !== undefined) response.writeContinue();
  return parse(await readBytes(request, admit));
}
