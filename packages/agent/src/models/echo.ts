import { setImmediate } from 'node:timers/promises';
import { LIMITS, textOf } from '@ambit/contracts';
import { estimatedTokens } from './answer.ts';
import { type Model, outputTooLarge } from './model.ts';

/** A long message gives way this often, so that it cannot hold up the worker's other Runs. */
const WORDS_PER_TURN = 1000;

/** An offline stand-in that streams back the last user message. */
export const echoModel: Model = {
  async generate({ messages }, call) {
    const text = textOf(messages.findLast((message) => message.role === 'user')?.content ?? '');
    if (text.length > LIMITS.outputChars) throw outputTooLarge();
    let words = 0;
    for (const [word] of text.matchAll(/\S+\s*|\s+/g)) {
      call.signal.throwIfAborted();
      call.onText(word);
      if (++words % WORDS_PER_TURN === 0) await setImmediate();
    }
    const inputChars = messages.reduce((sum, message) => sum + textOf(message.content).length, 0);
    call.onUsage({ inputTokens: estimatedTokens(inputChars), outputTokens: estimatedTokens(text.length) });
    return { text, toolCalls: [], finishReason: 'stop' };
  },
};
