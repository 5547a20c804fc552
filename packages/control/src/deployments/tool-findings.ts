import type { DeploymentCheck, Sighting } from '@ambit/store';
import type { Catalog } from '../tools/catalog.ts';
import type { Finding, Findings } from './observe.ts';

export interface Fault {
  reason: string;
  message: string;
}

/** More than this many are only counted, so that a status stays short. */
const NAMED_FAULTS = 10;

function finding(type: string, faults: Fault[], sound: Fault): Finding {
  const [first] = faults;
  if (!first) return { type, status: true, ...sound };
  const messages = faults.slice(0, NAMED_FAULTS).map((fault) => fault.message);
  if (faults.length > NAMED_FAULTS) messages.push(`There are ${faults.length - NAMED_FAULTS} more.`);
  return { type, status: false, reason: first.reason, message: messages.join(' ') };
}

/** Compares what a Revision lists with what its servers offer and what is pinned. */
export async function toolFindings(
  { agent, needs, pins, toolAgents }: Pick<DeploymentCheck, 'agent' | 'needs' | 'pins' | 'toolAgents'>,
  servers: ReadonlyMap<string, Catalog | Fault>,
): Promise<Findings> {
  if (!needs.tools?.length) return { findings: [], sightings: [] };
  const faults = [...servers.values()].filter((server) => 'reason' in server);
  const changes: Fault[] = [];
  const sightings: Sighting[] = [];
  const pinOf = new Map(pins.map((pin) => [`${pin.server}/${pin.name}`, pin]));
  // A Revision may list one tool twice, under two names.
  const tools = new Map(
    needs.tools.map((tool) => ['agent' in tool ? tool.agent : `${tool.server}/${tool.name}`, tool]),
  );

  for (const [key, tool] of tools) {
    if ('agent' in tool) {
      if (!toolAgents.includes(tool.agent)) {
        faults.push({ reason: 'AgentMissing', message: `The Agent "${tool.agent}" does not exist.` });
      }
      continue;
    }
    const { server, name } = tool;
    const pin = pinOf.get(key);
    const catalog = servers.get(server);
    // A server that does not answer leaves its last offer standing.
    let offeredDigest = pin?.offeredDigest ?? null;
    if (catalog && !('reason' in catalog)) {
      const seen = await catalog.offer(name, pin?.pinnedDigest);
      if (!seen) {
        faults.push({ reason: 'ToolMissing', message: `The tool server "${server}" has no tool "${name}".` });
      } else if ('fault' in seen) {
        faults.push({
          reason: 'ToolUnusable',
          message: `The tool "${name}" of "${server}" cannot be used: ${seen.fault}.`,
        });
      }
      const offer = seen && 'digest' in seen && seen.digest !== pin?.pinnedDigest ? seen : null;
      if ((offer?.digest ?? null) !== offeredDigest) sightings.push({ server, name, offer });
      offeredDigest = offer?.digest ?? null;
    }
    if (pin && offeredDigest !== null) {
      changes.push({
        reason: 'ToolChanged',
        message: `The tool "${name}" of "${server}" has changed. Review it at /v1/agents/${agent}/tools.`,
      });
    }
  }
  return {
    findings: [
      finding('ToolsReady', faults, { reason: 'Found', message: 'Every tool exists.' }),
      finding('ToolsUnchanged', changes, { reason: 'AsPinned', message: 'No tool differs from its pin.' }),
    ],
    sightings,
  };
}
