import { z } from 'zod';
import { Id, Instant, Metadata } from './fields.ts';
import { Content, FunctionCall } from './messages.ts';

const shared = z.boolean().describe("Lets the Workspace's members read the Thread and add to it.");

export const ThreadRequest = z.strictObject({ shared: shared.default(false), metadata: Metadata.optional() });
export type ThreadRequest = z.infer<typeof ThreadRequest>;

export const ThreadPatch = z.strictObject({ shared: shared.optional(), metadata: Metadata.optional() });
export type ThreadPatch = z.infer<typeof ThreadPatch>;

export const Thread = z
  .object({
    id: Id,
    principalId: Id,
    shared,
    metadata: Metadata.nullable(),
    turns: z.int(),
    createdAt: Instant,
  })
  .meta({ id: 'Thread' });
export type Thread = z.infer<typeof Thread>;

export const ThreadMessage = z
  .object({
    turn: z.int(),
    runId: Id.nullable().describe('Null for a message that was added without a Run.'),
    role: z.enum(['system', 'user', 'assistant', 'tool']),
    content: Content,
    toolCalls: z.array(FunctionCall).optional(),
    callId: z.string().optional(),
  })
  .meta({ id: 'ThreadMessage' });
export type ThreadMessage = z.infer<typeof ThreadMessage>;
