import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Problem, type ConsoleIssuer } from '@ambit/contracts';
import { redeemLink, type ApiSettings } from '@ambit/host';
import { Router } from 'express';
import { sendJson } from '../http/json.ts';
import { assets, buildDir } from './files.ts';

export const CONSOLE_PATH = '/console';

const NOT_BUILT = 'The console is not built. Run "npm run build" in the checkout.\n';

/** The component library writes style elements, which carry the nonce. No script is ever inline. */
function policy(nonce: string, issuerOrigins: string[]): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    ["connect-src 'self'", ...issuerOrigins].join(' '),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Static files and the one-time link. All else that the console does is a call of the API as its user. */
export function webConsole(
  settings: Pick<ApiSettings, 'oidc' | 'consoleLinkFile'>,
  dir = buildDir(),
): Router {
  const clients = settings.oidc.flatMap(({ issuer, console: client }) =>
    client ? [{ issuer, ...client }] : [],
  );
  const issuers: ConsoleIssuer[] = clients.map(({ origins: _origins, ...client }) => client);
  const origins = clients.flatMap((client) =>
    [client.issuer, ...client.origins].map((url) => new URL(url).origin),
  );

  return Router()
    .use((_request, response, next) => {
      response.set({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
      next();
    })
    .post('/link', (request, response) => {
      const { consoleLinkFile } = settings;
      const apiKey = consoleLinkFile && redeemLink(consoleLinkFile, request.get('ambit-link') ?? '');
      if (!apiKey) throw new Problem('unauthenticated', 'This link has been used, or has expired.');
      sendJson(response, 200, { apiKey }, { 'cache-control': 'no-store' });
    })
    .get('/assets/:name', assets(dir))
    .get('/{*page}', async (_request, response) => {
      const html = await readFile(join(dir, 'index.html'), 'utf8').catch(() => undefined);
      if (html === undefined) return void response.status(503).type('text').send(NOT_BUILT);
      const nonce = randomBytes(16).toString('base64');
      response
        .set({ 'cache-control': 'no-store', 'content-security-policy': policy(nonce, origins) })
        .type('html')
        .send(html.replace('PAGE_SETTINGS', encodeURIComponent(JSON.stringify({ nonce, issuers }))));
    });
}
