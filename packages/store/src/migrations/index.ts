export { pendingMigrations } from './files.ts';
export { migrate } from './migrate.ts';
export { API_ROLE, roleUrl, WORKER_ROLE } from './roles.ts';
