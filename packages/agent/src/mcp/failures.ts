import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } from '@modelcontextprotocol/client';
import { fieldsOf, parseJson } from '../models/json.ts';

export const MAX_RESPONSE_BYTES = 16 * 1024 * 1024;

export class ResponseTooLarge extends Error {
  override readonly name = 'ResponseTooLarge';

  constructor() {
    super(`The tool server's answer was dropped, because it is larger than ${MAX_RESPONSE_BYTES} bytes.`);
  }
}

const UNREADABLE = new Set<unknown>([SdkErrorCode.InvalidResult, SdkErrorCode.UnsupportedResultType]);

function bodyOf(error: SdkHttpError): string {
  return typeof error.data.text === 'string' ? error.data.text.trim() : '';
}

/** A gateway says these for a server that it lost touch with, which may have acted. Only the server speaks JSON-RPC. */
function isGatewayFailure(error: SdkHttpError): boolean {
  return /^5(0[234]|2\d)$/.test(String(error.status)) && fieldsOf(parseJson(bodyOf(error))).jsonrpc !== '2.0';
}

/** Whether the server gave its last word on the request, however unusable. */
export function isAnswer(error: unknown): boolean {
  return (
    error instanceof ProtocolError ||
    (error instanceof SdkHttpError && !isGatewayFailure(error)) ||
    error instanceof ResponseTooLarge ||
    (error instanceof SdkError && UNREADABLE.has(error.code))
  );
}

/** The specification says 404. Servers that follow the SDK's older examples say 400. */
export function isForgottenSession(error: unknown): boolean {
  if (!(error instanceof SdkHttpError)) return false;
  return (
    error.status === 404 || (error.status === 400 && /no valid session|not initialized/i.test(bodyOf(error)))
  );
}

/** It may quote the server, and so a credential. */
export function describeFailure(error: unknown): string {
  if (error instanceof ResponseTooLarge) return error.message;
  if (error instanceof ProtocolError)
    return `The tool server answered with error ${error.code}: ${error.message}`;
  if (error instanceof SdkHttpError) {
    const answered = `The tool server answered ${error.status}`;
    if (error.status < 400)
      return `${answered}, a redirect, which is never followed. Check its url, and any final "/".`;
    const body = bodyOf(error);
    return body === '' ? `${answered}.` : `${answered}: ${body}`;
  }
  // A system error's message holds the address, which would let a Tenant map internal names.
  const { message, code, syscall } = error as NodeJS.ErrnoException;
  return `The request to the tool server failed: ${syscall !== undefined || !message ? code : message}`;
}
