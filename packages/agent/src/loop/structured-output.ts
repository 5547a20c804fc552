import type { JsonObject, RunOutput } from '@ambit/contracts';
import type { ModelAnswer } from '../models/model.ts';
import { RunFailure } from '../run-failure.ts';
import { checkedJson } from './checked-json.ts';

const MOST_REPAIRS = 2;
const FENCE = '```';

/** Not every server can be asked for a format, so the prompt asks too. */
export function schemaInstructions(schema: JsonObject): string {
  return `Your final answer must be JSON and nothing else, valid against this JSON Schema:\n${JSON.stringify(schema)}`;
}

function unfenced(answer: string): string {
  const text = answer.trim();
  const fenced = text.startsWith(FENCE) && text.endsWith(FENCE) && text.includes('\n');
  return fenced ? text.slice(text.indexOf('\n'), -FENCE.length).trim() : text;
}

/** The Run's output, or what to tell the model so that it tries again. */
export function structuredOutput(
  answer: ModelAnswer,
  schema: JsonObject,
  repairs: number,
): RunOutput | { repair: string } {
  const { finishReason } = answer;
  const text = unfenced(answer.text);
  const checked = checkedJson(text, schema, 'The outputSchema');
  if ('value' in checked) return { text, json: checked.value, finishReason };

  if (finishReason !== 'stop') {
    throw new RunFailure(
      'output_invalid',
      `The answer was cut short (${finishReason}) before it met the outputSchema.`,
    );
  }
  if (repairs >= MOST_REPAIRS) {
    throw new RunFailure(
      'output_invalid',
      `After ${repairs} repairs the answer still fails the outputSchema: ${checked.fault}`,
    );
  }
  return {
    repair: `That answer is not valid: ${checked.fault}. Answer again with the corrected JSON and nothing else.`,
  };
}
