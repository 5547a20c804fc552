import type { Permission } from '@ambit/client';
import {
  Activity,
  Bot,
  CalendarClock,
  Cpu,
  Inbox,
  KeyRound,
  LayoutDashboard,
  Lock,
  ScrollText,
  Shield,
  Users,
  Webhook,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';

export interface Place {
  path: string;
  needs: Permission;
  load: () => Promise<{ default: ComponentType }>;
  /** Unset for a page that is reached from another. */
  entry?: { section: string; label: string; Icon: LucideIcon };
}

function section(
  name: string,
  entries: [label: string, path: string, LucideIcon, Permission, Place['load']][],
): Place[] {
  return entries.map(([label, path, Icon, needs, load]) => ({
    path,
    needs,
    load,
    entry: { section: name, label, Icon },
  }));
}

export const PLACES: Place[] = [
  ...section('Operate', [
    ['Overview', '/', LayoutDashboard, 'runs/read', () => import('../overview/overview.tsx')],
    ['Runs', '/runs', Activity, 'runs/read', () => import('../runs/runs.tsx')],
    ['Approvals', '/approvals', Inbox, 'runs/approve', () => import('../runs/inbox.tsx')],
  ]),
  ...section('Build', [
    ['Agents', '/agents', Bot, 'resources/read', () => import('../agents/agents.tsx')],
    ['Providers', '/providers', Cpu, 'resources/read', () => import('../resources/providers.tsx')],
    [
      'Tool servers',
      '/tool-servers',
      Wrench,
      'resources/read',
      () => import('../resources/tool-servers.tsx'),
    ],
    ['Secrets', '/secrets', Lock, 'resources/read', () => import('../resources/secrets.tsx')],
    ['Schedules', '/schedules', CalendarClock, 'resources/read', () => import('../resources/schedules.tsx')],
    ['Webhooks', '/webhooks', Webhook, 'resources/read', () => import('../resources/webhooks.tsx')],
  ]),
  ...section('Access', [
    ['Members', '/members', Users, 'members/read', () => import('../access/members.tsx')],
    ['Roles', '/roles', Shield, 'members/read', () => import('../access/roles.tsx')],
    ['API keys', '/keys', KeyRound, 'keys/own', () => import('../access/keys.tsx')],
    ['Audit log', '/audit', ScrollText, 'audit/read', () => import('../access/audit.tsx')],
  ]),
  { path: '/runs/:id', needs: 'runs/read', load: () => import('../runs/run.tsx') },
  { path: '/new-agent', needs: 'resources/write', load: () => import('../agents/new-agent.tsx') },
  { path: '/agents/:name', needs: 'resources/read', load: () => import('../agents/agent.tsx') },
];
