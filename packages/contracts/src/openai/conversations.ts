import { z } from 'zod';
import { JsonObject, Metadata } from '../fields.ts';
import { InputItems } from './items.ts';

export const ConversationRequest = z.strictObject({
  items: InputItems.nullish(),
  metadata: Metadata.nullish(),
});

export const ConversationUpdate = z.strictObject({ metadata: Metadata.nullable() });

export const NewItems = z.strictObject({ items: InputItems });

export const Conversation = z
  .object({ id: z.string(), object: z.literal('conversation'), created_at: z.int(), metadata: JsonObject })
  .meta({ id: 'OpenAiConversation' });
export type Conversation = z.infer<typeof Conversation>;
