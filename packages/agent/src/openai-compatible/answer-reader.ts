import { StringDecoder } from 'node:string_decoder';
import { createParser } from 'eventsource-parser';
import { type BodyReader, wholeBody } from '../egress/exchange.ts';
import { malformedJson, MAX_DOCUMENT_SIZE } from '../models/answer.ts';
import { type ModelAnswer, type ModelCall, outputTooLarge } from '../models/model.ts';
import { RunFailure } from '../run-failure.ts';
import type { Completion } from './completion.ts';
import type { Endpoint } from '../models/endpoint.ts';
import { fieldsOf, itemsOf, parseJson } from '../models/json.ts';
import { inlineFailure } from '../models/server-error.ts';

const MAX_ERROR_LINE_CHARS = 8192;

/** Reads a 2xx response: an event stream, or one JSON document from a server that ignores `stream`. */
export function answerReader(
  endpoint: Endpoint,
  contentType: string,
  completion: Completion,
  call: ModelCall,
): BodyReader<ModelAnswer> {
  function add(json: string): void {
    const chunk = parseJson(json);
    if (chunk === undefined) throw malformedJson();
    const fields = fieldsOf(chunk);
    completion.addUsage(fields.usage);
    if (fields.error || fields.object === 'error') throw inlineFailure(endpoint, json);
    completion.addChoice(itemsOf(fields.choices)[0]);
  }

  function emitText(): void {
    const text = completion.takeNewText();
    if (text !== '') call.onText(text);
  }

  if (/^application\/json\b/i.test(contentType)) {
    return wholeBody(MAX_DOCUMENT_SIZE, (body) => {
      if (body === undefined) throw outputTooLarge();
      add(body);
      if (!completion.hasChoice) throw notACompletion();
      emitText();
      return completion.answer({ closedByServer: true });
    });
  }

  let done = false;
  let heldLine = '';
  const decoder = new StringDecoder('utf8');
  const parser = createParser({
    maxBufferSize: MAX_DOCUMENT_SIZE,
    onEvent({ event, data }) {
      if (done) return;
      if (event === 'error') throw inlineFailure(endpoint, data);
      if (data.startsWith('[DONE]')) done = true;
      else if (data !== '' && event !== 'ping') add(data);
    },
    onError({ type, field, value = '' }) {
      if (type === 'max-buffer-size-exceeded') throw outputTooLarge();
      // llama.cpp has reported failures in a field of its own, followed by `[DONE]`.
      if (field === 'error' && !done) throw inlineFailure(endpoint, value);
    },
  });

  /** The parser discards an unknown field that is split across chunks, so an `error:` line is fed whole. */
  function feed(text: string): void {
    const pending = heldLine + text;
    const lastLine = pending.slice(pending.lastIndexOf('\n') + 1);
    heldLine =
      lastLine.length <= MAX_ERROR_LINE_CHARS && 'error:'.startsWith(lastLine.slice(0, 6)) ? lastLine : '';
    parser.feed(pending.slice(0, pending.length - heldLine.length));
  }

  return {
    read(chunk) {
      feed(decoder.write(chunk));
      emitText();
      return done ? completion.answer({ closedByServer: true }) : undefined;
    },
    end() {
      // The last event may lack its blank line.
      feed(`${decoder.end()}\n\n`);
      if (!completion.hasChoice && !/^text\/event-stream\b/i.test(contentType)) throw notACompletion();
      emitText();
      return completion.answer({ closedByServer: done });
    },
  };
}

function notACompletion(): RunFailure {
  return new RunFailure(
    'model_invalid_response',
    "The model server's answer is not a chat completion. Check its baseUrl.",
  );
}
