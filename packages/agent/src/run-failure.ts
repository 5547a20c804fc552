import type { RunErrorCode } from '@ambit/contracts';

const MAX_MESSAGE_CHARS = 1000;

/**
 * Ends a Run. The message is for the Run's owner. It may quote a model server, and so the prompt:
 * log the code, never the message.
 */
export class RunFailure extends Error {
  override readonly name = 'RunFailure';
  readonly code: RunErrorCode;

  constructor(code: RunErrorCode, message: string, options?: ErrorOptions) {
    super(storableLine(message), options);
    this.code = code;
  }
}

/** One bounded line with no NUL or lone surrogate, whatever a server put in it. */
function storableLine(text: string): string {
  const bounded = text.length > MAX_MESSAGE_CHARS ? `${text.slice(0, MAX_MESSAGE_CHARS - 1)}…` : text;
  return bounded.replace(/\p{Cc}+/gu, ' ').toWellFormed();
}
