export * from './chat.ts';
export * from './conversations.ts';
export * from './errors.ts';
export * from './items.ts';
export * from './models.ts';
export * from './responses.ts';
