export { freePort, startPostgres, type Postgres, type PostgresOptions } from './server.ts';
export { tether } from './tether.ts';
