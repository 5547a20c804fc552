import { createOpenAI } from '@ai-sdk/openai';
import { OpenAIProvider, Runner } from '@openai/agents';
import OpenAI from 'openai';

/** The three SDKs, told nothing but the base URL and the key. */
export function clients(url: string, { key: apiKey }: { key: string | undefined }) {
  const baseURL = `${url}/v1`;
  return {
    openai: new OpenAI({ baseURL, apiKey }),
    provider: createOpenAI({ baseURL, apiKey }),
    runner: new Runner({
      modelProvider: new OpenAIProvider({ baseURL, apiKey }),
      tracingDisabled: true,
    }),
  };
}

export const runIdOf = (responseId: string) =>
  responseId.slice(5, 37).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/** What the model was sent, after the Agent's instructions, one line for each message. */
export const heard = (request: { body: any } | undefined): string[] =>
  request!.body.messages
    .slice(1)
    .map(({ role, content, tool_calls: calls = [] }) =>
      [`${role}:`, content, ...calls.map(({ function: call }) => call.name + call.arguments)]
        .filter(Boolean)
        .join(' '),
    );

export const WEATHER = {
  name: 'weather',
  parameters: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
};
