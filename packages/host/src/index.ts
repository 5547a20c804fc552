export * from './console-link.ts';
export { settlesWithin } from './deadline.ts';
export { describeError, type ErrorDescription } from './error-description.ts';
export { addLogContext, createLogger, withLogContext, type LogContext, type Logger } from './logger.ts';
export type { GroupMapping, IssuerSettings } from './oidc-settings.ts';
export { listen, StartupError, type Service } from './service.ts';
export * from './settings.ts';
