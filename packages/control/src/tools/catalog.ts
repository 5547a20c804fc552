import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { canonicalJson, JsonSchema, type JsonObject, type ToolContract } from '@ambit/contracts';
import { schemaFault } from '@ambit/json-schema';
import { LRUCache } from 'lru-cache';

/** A tool as its server lists it. Nothing but the name has been checked. */
export interface ListedTool {
  name: string;
  description?: unknown;
  inputSchema?: unknown;
}

export type Offer = { contract: string; digest: string } | { fault: string };

const DESCRIPTION_CHARS = 32_000;
const FAULT_CHARS = 300;

/** By digest. A failing Deployment is checked again and again, and a bad schema can take a second to refuse. */
const verdicts = new LRUCache<string, { fault: string | undefined }>({ max: 10_000 });

async function faultOf(digest: string, schema: JsonObject): Promise<string | undefined> {
  // Runs go on between one schema and the next.
  await nextTurn();
  const verdict = verdicts.get(digest) ?? { fault: schemaFault(schema)?.slice(0, FAULT_CHARS) };
  verdicts.set(digest, verdict);
  return verdict.fault;
}

/** The tools that one server listed. It examines only those that are asked for, and each once. */
export class Catalog {
  readonly #server: string;
  readonly #listed: Map<string, ListedTool>;
  readonly #offers = new Map<string, Promise<Offer>>();

  constructor(server: string, tools: readonly ListedTool[]) {
    this.#server = server;
    this.#listed = new Map(tools.map((tool) => [tool.name, tool]));
  }

  /** Undefined when the server has no such tool. A schema that is already pinned is not compiled again. */
  async offer(name: string, pinnedDigest: string | undefined): Promise<Offer | undefined> {
    const tool = this.#listed.get(name);
    if (!tool) return undefined;
    const offer =
      this.#offers.get(name) ??
      this.#examine(tool, pinnedDigest).catch((error: unknown) => {
        if (error instanceof RangeError) return { fault: 'its input schema is nested too deeply' };
        throw error;
      });
    this.#offers.set(name, offer);
    return offer;
  }

  async #examine(
    { name, description: given, inputSchema }: ListedTool,
    pinnedDigest: string | undefined,
  ): Promise<Offer> {
    const description = given ?? '';
    if (typeof description !== 'string' || description.length > DESCRIPTION_CHARS) {
      return { fault: `its description must be text of at most ${DESCRIPTION_CHARS} characters` };
    }
    const parsed = JsonSchema.safeParse(inputSchema ?? {});
    if (!parsed.success) return { fault: `its input schema ${parsed.error.issues[0]?.message}` };
    // Servers leave the type out of a tool that takes nothing, and model vendors insist on it.
    const schema: JsonObject = { type: 'object', ...parsed.data };
    if (schema.type !== 'object') return { fault: 'its input schema must be of type "object"' };

    const contract: ToolContract = { description, inputSchema: schema };
    // Some servers list a schema's keys in a new order each time, which is no change.
    const digest = createHash('sha256')
      .update(canonicalJson([this.#server, name, contract]))
      .digest('hex');
    const fault = digest === pinnedDigest ? undefined : await faultOf(digest, schema);
    return fault === undefined
      ? { contract: JSON.stringify(contract), digest }
      : { fault: `its input schema is unusable: ${fault}` };
  }
}
