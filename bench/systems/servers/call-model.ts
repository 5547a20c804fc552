import { Http } from '../../rig/http.ts';
import { MODEL_NAME } from '../../rig/model.ts';

interface Chunk {
  choices: { delta: { content?: string } }[];
}

const model = new Http(process.env.MODEL_ORIGIN!);

/** The one streamed call that the baseline and every peer make for a Run. */
export async function callModel(prompt: string): Promise<string> {
  const messages = [
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content: prompt },
  ];
  let text = '';
  const onEvent = ({ data }: { data: string }): void => {
    if (data !== '[DONE]') text += (JSON.parse(data) as Chunk).choices[0]?.delta.content ?? '';
  };
  await model.events('/v1/chat/completions', {}, onEvent, { model: MODEL_NAME, stream: true, messages });
  return text;
}
