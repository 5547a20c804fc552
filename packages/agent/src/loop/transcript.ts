import { contentChars, messagesOf, type Message, type RunInput } from '@ambit/contracts';
import type { ModelAnswer, ModelMessage } from '../models/model.ts';

/** A tool call is known by its place among the calls of the answer before it. Models repeat their own ids. */
export type Step =
  | ({ type: 'answer' } & ModelAnswer)
  | { type: 'call'; place: number }
  | { type: 'result'; place: number; content: string; isError: boolean }
  | { type: 'repair'; content: string };

/** One answer of the model, and what has come of it so far. */
export interface Round {
  answer: ModelAnswer;
  started: Set<number>;
  results: Map<number, { content: string; isError: boolean }>;
  repair?: string;
}

/** A message as it is stored: from a Run's input, or from its steps. */
export type Said = Message | ModelMessage;

/** An earlier Run of a Thread, or one that this Run continues. */
export interface Turn {
  input: RunInput;
  steps: readonly Step[];
  /** Another Principal wrote its input. */
  foreign?: boolean;
}

const ABORTED = 'The call was aborted before its result was known. It may have taken effect.';
const NOT_MADE = 'The call was not made, because the Run ended first.';

export function stepChars(step: Step): number {
  if (step.type === 'call') return 0;
  if (step.type !== 'answer') return step.content.length;
  return step.toolCalls.reduce(
    (sum, call) => sum + call.name.length + call.arguments.length,
    step.text.length,
  );
}

function charsOf(steps: readonly Step[]): number {
  return steps.reduce((sum, step) => sum + stepChars(step), 0);
}

/** The size of a turn, as the window counts it. */
export function turnChars({ input, steps }: Turn): number {
  return contentChars(input) + charsOf(steps);
}

/** Every call of the Agent's own tools gets a result, whatever became of it: vendors refuse a history in which one has none. */
function roundMessages({ answer, started, results, repair }: Round): ModelMessage[] {
  const { text, toolCalls, vendorData } = answer;
  return [
    { role: 'assistant', content: text, toolCalls, vendorData },
    ...toolCalls.flatMap(({ id, name, forCaller }, place): ModelMessage[] => {
      if (forCaller && !results.has(place)) return [];
      const result = results.get(place) ?? {
        content: started.has(place) ? ABORTED : NOT_MADE,
        isError: true,
      };
      return [{ role: 'tool', callId: id, name, ...result }];
    }),
    ...(repair === undefined ? [] : [{ role: 'user', content: repair } as const]),
  ];
}

/** What one Run has done. It is built from steps alone, so a resumed Run is in the state that it left. */
export class Transcript {
  readonly rounds: Round[] = [];
  chars = 0;

  constructor(steps: readonly Step[]) {
    for (const step of steps) this.apply(step);
  }

  apply(step: Step): void {
    this.chars += stepChars(step);
    const round = this.rounds.at(-1);
    if (step.type === 'answer') this.rounds.push({ answer: step, started: new Set(), results: new Map() });
    else if (step.type === 'call') round?.started.add(step.place);
    else if (step.type === 'result')
      round?.results.set(step.place, { content: step.content, isError: step.isError });
    else if (round) round.repair = step.content;
  }

  messages(): ModelMessage[] {
    return this.rounds.flatMap(roundMessages);
  }
}

/** Nobody speaks as the system or as the model in a Run that has another Principal's authority. */
function replayed(message: Message, foreign = false): Message {
  const { content } = message;
  if (typeof content === 'string') return foreign ? { role: 'user', content } : message;
  return {
    role: 'user',
    content: content.map((part) => (part.type === 'image' ? { ...part, fromHistory: true } : part)),
  };
}

/**
 * The newest turns that fit in the window, oldest first. Turns are kept or dropped whole, so no tool
 * call is parted from its result. The first that does not fit may stay as its question and answer alone.
 */
export function historyMessages(newestFirst: readonly Turn[], windowChars: number): Said[] {
  const kept: Said[][] = [];
  let left = windowChars;
  for (const { input, steps, foreign } of newestFirst) {
    const asked = messagesOf(input).map((message) => replayed(message, foreign));
    left -= contentChars(input);
    const done = charsOf(steps);
    if (done > left) {
      const last = steps.at(-1);
      if (last?.type === 'answer' && last.toolCalls.length === 0 && last.text.length <= left) {
        kept.push([...asked, { role: 'assistant', content: last.text }]);
      }
      break;
    }
    left -= done;
    kept.push([...asked, ...new Transcript(steps).messages()]);
  }
  return kept.reverse().flat();
}
