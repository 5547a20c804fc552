import { ScheduleSpec } from '@ambit/contracts';
import type { AdministrationScope, Calendar, Store, SystemScope } from '@ambit/store';
import { LONG_AGO, type Place } from '../place.ts';
import {
  administering,
  asSystem,
  inWorker,
  inWorkspace,
  PAGE,
  type StoreCase,
  type StoreCases,
} from './case.ts';

type Revoker = AdministrationScope | SystemScope<'recover'>;

const read = inWorkspace.bind(null, 'resources/read');
const write = inWorkspace.bind(null, 'resources/write');
const executing = (one: StoreCase) => ({ ...one, also: ['runs/execute'] }) as StoreCase;
const reading = (one: StoreCase) => ({ ...one, also: ['runs/read'] }) as StoreCase;

const longAgo = new Date(LONG_AGO);
const calendar: Calendar = { first: (_, now) => now, next: (_, after) => after };
const firing = (at: Place) => ({ id: at.scheduleId, version: 1, dueAt: longAgo });
const claim = (at: Place) => ({ ...at, id: at.deliveryId, attempt: 1, ownedAt: longAgo });

const liveOwners = (store: Store, scope: Revoker, { workspaceId }: Place) =>
  store.suspensions.liveOwners(scope, { workspaceId });
const suspend = (store: Store, scope: Revoker, at: Place) =>
  store.suspensions.suspend(scope, { ...at, kind: 'schedule', ownedAt: longAgo }, 'permission_revoked');

export const cases: StoreCases = {
  'schedules.put': executing(
    write((store, scope, { schedule, agent }) =>
      store.schedules.put(
        scope,
        schedule,
        ScheduleSpec.parse({ agent, input: 'New.', every: '1d' }),
        {},
        calendar,
      ),
    ),
  ),
  'schedules.get': read((store, scope, at) => store.schedules.get(scope, at.schedule)),
  'schedules.getWithPhase': read((store, scope, at) => store.schedules.getWithPhase(scope, at.schedule)),
  'schedules.list': read((store, scope) => store.schedules.list(scope, PAGE)),
  'schedules.delete': write((store, scope, at) => store.schedules.delete(scope, at.schedule, {})),
  'schedules.pause': write((store, scope, at) => store.schedules.pause(scope, at.schedule, {})),
  'schedules.resume': executing(
    write((store, scope, at) => store.schedules.resume(scope, at.pausedSchedule, {}, calendar, () => {})),
  ),
  'schedules.adopt': executing(
    write((store, scope, at) => store.schedules.adopt(scope, at.schedule, {}, calendar)),
  ),
  'schedules.specToRun': write((store, scope, at) => store.schedules.specToRun(scope, at.schedule)),
  'schedules.recordRun': write((store, scope, at) => store.schedules.recordRun(scope, at.schedule, at.runId)),
  'schedules.firings': read((store, scope, at) => store.schedules.firings(scope, at.schedule, PAGE)),

  'firings.takeDue': asSystem('schedule', (store, scope) => store.firings.takeDue(scope, 10_000, 60_000)),
  'firings.begin': inWorker('runs/execute', (store, scope, at) => store.firings.begin(scope, firing(at))),
  'firings.finish': inWorker('runs/execute', (store, scope, at) =>
    store.firings.finish(scope, firing(at), { reason: 'missed' }, null),
  ),

  'webhooks.put': reading(
    write((store, scope, { webhook, secret }) =>
      store.webhooks.put(
        scope,
        webhook,
        { url: 'http://127.0.0.1:1/new', events: ['run.finished'], secret },
        {},
      ),
    ),
  ),
  'webhooks.get': read((store, scope, at) => store.webhooks.get(scope, at.webhook)),
  'webhooks.list': read((store, scope) => store.webhooks.list(scope, PAGE)),
  'webhooks.delete': write((store, scope, at) => store.webhooks.delete(scope, at.webhook, {})),
  'webhooks.adopt': reading(write((store, scope, at) => store.webhooks.adopt(scope, at.webhook, {}))),
  'webhooks.deliveries': reading(
    read((store, scope, at) => store.webhooks.deliveries(scope, at.webhook, PAGE)),
  ),
  'webhooks.redeliver': reading(
    write((store, scope, at) => store.webhooks.redeliver(scope, at.webhook, at.deliveryId)),
  ),

  'deliveries.claim': asSystem('deliver', (store, scope) =>
    store.deliveries.claim(scope, { most: 10_000, perEndpoint: 9, perTenant: 10_000, leaseMs: 60_000 }),
  ),
  'deliveries.prune': asSystem('deliver', (store, scope) => store.deliveries.prune(scope, 7, 10_000)),
  'deliveries.read': inWorker('runs/read', (store, scope, at) => store.deliveries.read(scope, claim(at))),
  'deliveries.settle': inWorker('runs/read', (store, scope, at) =>
    store.deliveries.settle(scope, claim(at), { responseStatus: 200 }),
  ),

  'suspensions.liveOwners': [administering('workspace', 'any', liveOwners), asSystem('recover', liveOwners)],
  'suspensions.suspend': [administering('workspace', 'any', suspend), asSystem('recover', suspend)],
};
