import { z } from 'zod';
import type { Egress } from '../egress/egress.ts';
import { Connection, NO_TIMEOUT, unlessAborted, type ToolServerAccess } from './connection.ts';
import { isAnswer, MAX_RESPONSE_BYTES, ResponseTooLarge } from './failures.ts';

const MOST_PAGES = 100;
const MESSAGE_CHARS = 500;

/** Looser than the SDK's schema, under which one malformed tool would hide all the others. */
const ToolPage = z.object({
  tools: z.array(
    z.object({ name: z.string(), description: z.unknown().optional(), inputSchema: z.unknown().optional() }),
  ),
  nextCursor: z.string().nullish(),
});
type ListedTool = z.infer<typeof ToolPage>['tools'][number];

export type Discovery =
  { answered: true; tools: ListedTool[] } | { answered: false; reason: string; message: string };

async function listTools(connection: Connection): Promise<ListedTool[]> {
  await connection.renewToken();
  const { client } = await connection.session();
  const pages: ListedTool[][] = [];
  let cursor: string | undefined;
  let chars = 0;
  while (pages.length < MOST_PAGES) {
    const page = await client.request(
      { method: 'tools/list', params: cursor ? { cursor } : {} },
      ToolPage,
      NO_TIMEOUT,
    );
    chars += JSON.stringify(page).length;
    if (chars > MAX_RESPONSE_BYTES) throw new ResponseTooLarge();
    pages.push(page.tools);
    if (!page.nextCursor) return pages.flat();
    cursor = page.nextCursor;
  }
  throw new Error(`its list of tools has more than ${MOST_PAGES} pages`);
}

/** Asks a server which tools it has, in a session of its own. Calls none, and never rejects. */
export async function discoverTools(
  access: ToolServerAccess,
  egress: Egress,
  signal: AbortSignal,
): Promise<Discovery> {
  const connection = new Connection(access, egress);
  try {
    return { answered: true, tools: await unlessAborted(signal, listTools(connection)) };
  } catch (error) {
    return {
      answered: false,
      reason: isAnswer(error) ? 'ToolServerRefused' : 'ToolServerUnreachable',
      message: connection.describe(error).slice(0, MESSAGE_CHARS),
    };
  } finally {
    connection.close();
  }
}
