import type supertest from 'supertest';
import { ok, type Cluster, type Member, type TestWorkspace } from '../harness/index.ts';

/** A viewer of the Workspace who also holds something above it. */
export async function newAdministrator(
  cluster: Cluster,
  workspace: TestWorkspace,
  powers: { tenantRole?: string; instanceAdmin?: boolean },
): Promise<Member> {
  const member = await cluster.newMember(workspace, 'viewer');
  await ok(cluster.admin.patch(principal(member), powers));
  return member;
}

export function principal({ principalId }: { principalId: string }): string {
  return `/v1/principals/${principalId}`;
}

export function seat({ workspaceId, principalId }: { workspaceId: string; principalId: string }): string {
  return `/v1/workspaces/${workspaceId}/members/${principalId}`;
}

export function keyFor(
  { workspaceId, principalId }: { workspaceId: string; principalId: string },
  more = {},
): object {
  return { workspaceId, principalId, name: 'test', ...more };
}

/** The status and the problem's code, such as `409 last_owner`. */
export async function outcome(request: supertest.Test): Promise<string> {
  const { status, body } = await request;
  return status < 300 ? 'ok' : `${status} ${body.code}`;
}
