import { setTimeout as sleep } from 'node:timers/promises';
import { startModelServer, type Reply, type SeenRequest } from '../../harness/model-server.ts';
import { startReceiver } from '../../harness/receiver.ts';
import { startToolServer, type ToolHandler } from '../../harness/tool-server.ts';
import { childTag, type Evidence } from './evidence.ts';

/** A Run's input, which tells the model what to do. */
export interface Script {
  tag: string;
  /** The tool to call before answering. `helper` is an Agent. */
  call?: string;
  /** How many words the answer streams before its end, `WORD_MS` apart. */
  words?: number;
}

export interface Outside extends AsyncDisposable {
  modelUrl: string;
  toolsUrl: string;
  webhookUrl: string;
  /** Until disposed, the model does this in place of answering. */
  misbehave(how: (reply: Reply) => void): Disposable;
}

export const WORD_MS = 100;
const TOOL_MS = 50;

/**
 * Whatever is sent towards a Run carries the time at which it was sent. A request quotes what it
 * responds to, so it shows by itself how late its step began.
 */
export function stamp(): string {
  return `@${Date.now()}`;
}

function latestStamp(request: unknown): number {
  return Math.max(...Array.from(JSON.stringify(request).matchAll(/@(\d{13})/g), ([, ms]) => Number(ms)));
}

export function inputOf(script: Script): string {
  return JSON.stringify({ ...script, sent: stamp() });
}

/** The model's answer names the turns that it was shown, the Run's own last. */
export function answerTo({ words = 0 }: Script, turns: string[]): string[] {
  return [...Array.from({ length: words }, (_, index) => `${index} `), turns.join()];
}

/** The model, the tool server and the webhooks' endpoint. `pay` has an effect that must not be repeated; `look` has none. */
export async function startOutside({ arrivals, notices }: Evidence): Promise<Outside> {
  await using resources = new AsyncDisposableStack();
  let misbehaviour: ((reply: Reply) => void) | undefined;

  async function converse(request: SeenRequest, reply: Reply): Promise<void> {
    const messages: { role: string; content: string }[] = request.body.messages;
    const turns = messages.filter(({ role }) => role === 'user').map(({ content }) => JSON.parse(content));
    const script: Script = turns.at(-1);
    const { tag, call } = script;
    arrivals.push({ tag, target: 'model', at: Date.now(), causedAt: latestStamp(messages) });
    // The servers' own records would grow without bound.
    model.requests.length = model.probes.length = tools.calls.length = tools.messages.length = 0;

    if (misbehaviour) return misbehaviour(reply);
    if (call && messages.at(-1)!.role === 'user') {
      const input = call === 'helper' ? { input: inputOf({ tag: childTag(tag) }) } : { tag, sent: stamp() };
      return reply.toolCall(call, input).finish();
    }
    const tags = turns.map((turn) => turn.tag);
    for (const [index, word] of answerTo(script, tags).entries()) {
      if (index > 0) await sleep(WORD_MS);
      if (request.closed) return;
      reply.text(word);
    }
    reply.finish();
  }

  const act: ToolHandler = async (input, { name, callId }) => {
    arrivals.push({ tag: input.tag, target: name, callId, at: Date.now(), causedAt: latestStamp(input) });
    await sleep(TOOL_MS);
    return `done ${stamp()}`;
  };
  const tools = resources.use(
    await startToolServer({ pay: act, look: act }, { mode: 'stateless', json: true }),
  );
  const model = resources.use(await startModelServer());
  model.respond(converse);

  // One delivery in sixteen is refused once.
  const refused = new Set<string>();
  const receiver = resources.use(
    await startReceiver(({ headers, body }) => {
      const deliveryId = headers['webhook-id']!;
      receiver.received.length = 0;
      if (deliveryId.endsWith('0') && !refused.delete(deliveryId)) {
        refused.add(deliveryId);
        return 503;
      }
      const { type, data } = JSON.parse(body);
      notices.push({ deliveryId, type, runId: data.runId, status: data.status });
      return 204;
    }),
  );

  const held = resources.move();
  return {
    modelUrl: model.url,
    toolsUrl: tools.url,
    webhookUrl: receiver.url,
    misbehave(how) {
      misbehaviour = how;
      return { [Symbol.dispose]: () => (misbehaviour = undefined) };
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
