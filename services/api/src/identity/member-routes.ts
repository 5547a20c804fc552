import { Id, Membership, MembershipBody, pageOf, PageQuery } from '@ambit/contracts';
import { z } from 'zod';
import { administrationRoute, type Route } from '../http/route.ts';

const all = { path: '/v1/workspaces/{id}/members', tag: 'Members', params: z.object({ id: Id }) };
const one = {
  ...all,
  path: `${all.path}/{principalId}`,
  params: z
    .object({ id: Id, principalId: Id })
    .transform(({ id, principalId }) => ({ workspaceId: id, principalId })),
};

export const memberRoutes: Route[] = [
  administrationRoute('members/read', {
    ...all,
    id: 'listMembers',
    method: 'get',
    summary: "List a Workspace's members",
    query: PageQuery,
    answer: { statuses: [200], schema: pageOf(Membership) },
    handle: async ({ control, scope, params, query }) => ({
      body: await control.store.memberships.list(scope, params.id, query),
    }),
  }),
  administrationRoute('members/read', {
    ...one,
    id: 'getMember',
    method: 'get',
    summary: 'Read one membership',
    answer: { statuses: [200], schema: Membership },
    handle: async ({ control, scope, params }) => ({
      body: await control.store.memberships.get(scope, params),
    }),
  }),
  administrationRoute('members/manage', {
    ...one,
    id: 'putMember',
    method: 'put',
    summary: 'Add a member, or change their role',
    body: MembershipBody,
    answer: { statuses: [200, 201], schema: Membership },
    async handle({ control, scope, params, body }) {
      const { outcome, resource } = await control.administration.putMember(scope, params, body.role);
      return { status: outcome === 'created' ? 201 : 200, body: resource };
    },
  }),
  administrationRoute('members/manage', {
    ...one,
    id: 'removeMember',
    method: 'delete',
    summary: 'Remove a member',
    answer: { statuses: [204] },
    async handle({ control, scope, params }) {
      await control.administration.removeMember(scope, params);
      return {};
    },
  }),
];
