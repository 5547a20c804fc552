import { ADMINS, needs, VIEWERS, type RouteCases } from './case.ts';

const read = needs('resources/read', VIEWERS);
const write = needs('resources/write', ADMINS);

export const cases: RouteCases = {
  listSchedules: read((as) => as.get('/v1/schedules')),
  getSchedule: read((as, at) => as.get(`/v1/schedules/${at.schedule}`)),
  putSchedule: write((as, { schedule, agent }) =>
    as.put(`/v1/schedules/${schedule}`, { agent, input: 'New.', every: '1d' }),
  ),
  deleteSchedule: write((as, at) => as.delete(`/v1/schedules/${at.schedule}`)),
  pauseSchedule: write((as, at) => as.post(`/v1/schedules/${at.schedule}/pause`)),
  resumeSchedule: write((as, at) => as.post(`/v1/schedules/${at.pausedSchedule}/resume`)),
  adoptSchedule: write((as, at) => as.post(`/v1/schedules/${at.schedule}/adopt`)),
  runSchedule: write((as, at) => as.post(`/v1/schedules/${at.schedule}/run`)),
  previewSchedule: read((as, at) => as.get(`/v1/schedules/${at.schedule}/preview`)),
  listFirings: read((as, at) => as.get(`/v1/schedules/${at.schedule}/firings`)),

  listWebhooks: read((as) => as.get('/v1/webhooks')),
  getWebhook: read((as, at) => as.get(`/v1/webhooks/${at.webhook}`)),
  putWebhook: write((as, { webhook, secret }) =>
    as.put(`/v1/webhooks/${webhook}`, { url: 'http://127.0.0.1:1/new', events: ['run.finished'], secret }),
  ),
  deleteWebhook: write((as, at) => as.delete(`/v1/webhooks/${at.webhook}`)),
  adoptWebhook: write((as, at) => as.post(`/v1/webhooks/${at.webhook}/adopt`)),
  listDeliveries: read((as, at) => as.get(`/v1/webhooks/${at.webhook}/deliveries`)),
  redeliver: write((as, at) => as.post(`/v1/webhooks/${at.webhook}/deliveries/${at.deliveryId}/redeliver`)),
};
