import type { Transaction } from '../database/database.ts';

/** What a server offers for one of an Agent's tools, where the store does not know that yet. */
export interface Sighting {
  server: string;
  name: string;
  /** A ToolContract as JSON text. Null withdraws an offer: the server is back to the pin, or has nothing usable. */
  offer: { contract: string; digest: string } | null;
}

export interface AgentSighting extends Sighting {
  workspaceId: string;
  agentId: string;
}

/** The first sight of a tool pins it, and a later one only becomes its offer. The caller holds the Deployments' locks. */
export async function recordSightings(tx: Transaction, sightings: AgentSighting[]): Promise<void> {
  if (sightings.length === 0) return;
  const items = sightings.map(({ offer, ...tool }) => ({ ...tool, ...offer }));
  await tx.$executeRaw`
    WITH item AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(items)}::json)
        AS ("workspaceId" uuid, "agentId" uuid, server text, name text, contract text, digest text)
    ), offered AS (
      UPDATE tool_pins p SET offered = i.contract, offered_digest = i.digest FROM item i
      WHERE (p.workspace_id, p.agent_id, p.server, p.name) = (i."workspaceId", i."agentId", i.server, i.name)
    )
    INSERT INTO tool_pins (workspace_id, agent_id, server, name, pinned, pinned_digest)
    SELECT * FROM item WHERE digest IS NOT NULL ON CONFLICT DO NOTHING`;
}
