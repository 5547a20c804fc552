import { Id, invalidField } from '@ambit/contracts';
import type { Bearer, Control } from '@ambit/control';
import type { IssuerSettings } from '@ambit/host';
import type { Facts } from '@ambit/store';
import type { Request } from 'express';
import { workspaceRequired } from '../../http/route.ts';
import { WrongWorkspace } from '../admit.ts';
import { quote, refuseToken } from './refusals.ts';

function selectedWorkspace(request: Request): string | null {
  const header = request.headers['ambit-workspace'] as string | undefined;
  if (header === undefined) return null;
  const id = Id.safeParse(header).data;
  if (id === undefined) throw invalidField('Ambit-Workspace', 'must be the id of one Workspace');
  return id;
}

export async function callerOfToken(
  { signIn }: Control,
  issuer: IssuerSettings,
  bearer: Bearer,
  request: Request,
): Promise<Facts> {
  const result = await signIn.identify(issuer, bearer, selectedWorkspace(request));
  if (result.outcome === 'unlinked') {
    const unmapped = issuer.groups ? ', and none of its groups is mapped to a Workspace' : '';
    throw refuseToken(
      `The subject ${quote(bearer.subject)} of ${issuer.issuer} is not linked to a Principal${unmapped}.`,
    );
  }
  if (result.outcome === 'workspace_required') {
    throw workspaceRequired(result.workspaces);
  }
  if (result.outcome === 'identified') return result.facts;
  throw new WrongWorkspace(
    result.facts,
    'Ambit-Workspace names a Workspace in which the caller has no role.',
  );
}
