export * from './caller.ts';
export * from './cluster.ts';
export * from './database.ts';
export * from './processes.ts';
export * from './redis.ts';
export * from './wait.ts';
