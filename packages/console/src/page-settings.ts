import type { ConsoleIssuer } from '@ambit/client';

const { content } = document.querySelector<HTMLMetaElement>('meta[name=ambit-settings]')!;

/** What the API wrote into this page. */
export const pageSettings = JSON.parse(decodeURIComponent(content)) as {
  nonce: string;
  issuers: ConsoleIssuer[];
};

export const BASE = '/console';
