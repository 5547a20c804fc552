import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { exportJWK, generateKeyPair, SignJWT, type JWK } from 'jose';
import Provider, { type Adapter, type AdapterPayload, type ClientMetadata } from 'oidc-provider';
import supertest from 'supertest';

export const AUDIENCE = 'https://ambit.test/api';
/** The one client. It is also the subject of its client-credentials tokens. */
export const CLIENT_ID = 'billing';
export const PUBLIC_CLIENT_ID = 'console';
/** A resource for which the provider issues opaque tokens. */
export const OPAQUE_RESOURCE = 'https://opaque.test/';

const CLIENT_SECRET = 'test-secret';
const REDIRECT_URI = 'http://127.0.0.1/callback';

export interface TestIssuer extends AsyncDisposable {
  url: string;
  /** While true, every request is answered with 503. */
  down: boolean;
  /** The paths requested so far. */
  requests: string[];
  clientToken(resource?: string): Promise<string>;
  /** Signs a user in by the authorization code flow. `claims` are added to the access token. */
  userToken(subject: string, claims?: object): Promise<string>;
  /** Signs anything with the issuer's key, over valid defaults. An undefined claim is left out. */
  sign(claims: object, header?: object): Promise<string>;
  /** Replaces the signing key, and withdraws the old one. */
  rotate(): Promise<void>;
  /** Registers `PUBLIC_CLIENT_ID`, which has no secret and so must use PKCE. It also rotates the key. */
  addPublicClient(redirectUri: string): Promise<void>;
}

/** The provider's own store would do, but prints a warning at every start. */
function storage(): Adapter {
  const stored = new Map<string, AdapterPayload>();
  const findBy = (field: 'uid' | 'userCode') => async (value: string) =>
    stored.values().find((one) => one[field] === value);
  return {
    upsert: async (id, payload) => void stored.set(id, payload),
    find: async (id) => stored.get(id),
    findByUid: findBy('uid'),
    findByUserCode: findBy('userCode'),
    consume: async (id) => void stored.delete(id),
    destroy: async (id) => void stored.delete(id),
    revokeByGrantId: async (grantId) =>
      stored.forEach((one, id) => one.grantId === grantId && stored.delete(id)),
  };
}

/** A real OpenID provider on loopback. `path` is the issuer's path, such as `/realms/acme` or `/`. */
export async function startIssuer({ path = '', alg = 'RS256' } = {}): Promise<TestIssuer> {
  const mount = path.replace(/\/$/, '');
  const extraClaims = new Map<string, object>();
  const publicClients: ClientMetadata[] = [];
  let key: JWK;
  let provider: Provider;
  let serve: RequestListener;

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, origin);
    issuer.requests.push(pathname);
    if (issuer.down) return void response.writeHead(503).end();
    if (pathname === '/login') {
      const login = { accountId: searchParams.get('as')! };
      return void provider.interactionFinished(request, response, { login });
    }
    serve(
      Object.assign(request, { originalUrl: request.url, url: request.url!.slice(mount.length) }),
      response,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = `${origin}${path}`;

  async function rotate(): Promise<void> {
    const { privateKey } = await generateKeyPair(alg, { extractable: true });
    key = { ...(await exportJWK(privateKey)), kid: randomUUID() };
    provider = new Provider(url, {
      adapter: storage,
      jwks: { keys: [{ ...key }] },
      cookies: { keys: [CLIENT_SECRET] },
      clients: [
        {
          client_id: CLIENT_ID,
          client_secret: CLIENT_SECRET,
          grant_types: ['client_credentials', 'authorization_code'],
          redirect_uris: [REDIRECT_URI],
          id_token_signed_response_alg: alg as 'RS256',
        },
        ...publicClients,
      ],
      clientBasedCORS: () => true,
      ttl: {
        AccessToken: 600,
        ClientCredentials: 600,
        Grant: 600,
        IdToken: 600,
        Interaction: 600,
        Session: 600,
      },
      features: {
        devInteractions: { enabled: false },
        clientCredentials: { enabled: true },
        resourceIndicators: {
          getResourceServerInfo: (_context, resource) => ({
            scope: 'api',
            accessTokenFormat: resource === OPAQUE_RESOURCE ? 'opaque' : 'jwt',
            jwt: { sign: { alg: alg as 'RS256' } },
          }),
        },
      },
      interactions: {
        url: (_context, { params }) => `/login?as=${encodeURIComponent(String(params.login_hint))}`,
      },
      findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
      extraTokenClaims: (_context, token) => ({
        ...('accountId' in token && extraClaims.get(token.accountId)),
      }),
      async loadExistingGrant({ oidc }) {
        const grant = new provider.Grant({
          clientId: oidc.client!.clientId,
          accountId: oidc.session!.accountId,
        });
        grant.addOIDCScope('openid');
        grant.addResourceScope(AUDIENCE, 'api');
        await grant.save();
        return grant;
      },
    });
    const callback = provider.callback();
    serve = (request, response) => void callback(request, response);
  }

  async function token(form: Record<string, string>): Promise<string> {
    const request = supertest(origin).post(`${mount}/token`).auth(CLIENT_ID, CLIENT_SECRET);
    const { body, text } = await request.type('form').send(form);
    if (!body.access_token) throw new Error(`The issuer gave no token: ${text}`);
    return body.access_token;
  }

  const issuer: TestIssuer = {
    url,
    down: false,
    requests: [],
    rotate,
    addPublicClient(redirectUri) {
      publicClients.push({
        client_id: PUBLIC_CLIENT_ID,
        token_endpoint_auth_method: 'none',
        redirect_uris: [redirectUri],
      });
      return rotate();
    },
    clientToken: (resource = AUDIENCE) => token({ grant_type: 'client_credentials', scope: 'api', resource }),
    async userToken(subject, claims = {}) {
      extraClaims.set(subject, claims);
      const verifier = randomUUID() + randomUUID();
      const shared = { redirect_uri: REDIRECT_URI, resource: AUDIENCE };
      const browser = supertest.agent(origin);
      let location = `${mount}/auth?${new URLSearchParams({
        ...shared,
        client_id: CLIENT_ID,
        response_type: 'code',
        scope: 'openid api',
        login_hint: subject,
        code_challenge: createHash('sha256').update(verifier).digest('base64url'),
        code_challenge_method: 'S256',
      }).toString()}`;
      while (!location.startsWith(REDIRECT_URI)) {
        location = (await browser.get(location.replace(origin, '')).expect(303)).headers.location!;
      }
      const code = new URL(location).searchParams.get('code')!;
      return token({ ...shared, grant_type: 'authorization_code', code, code_verifier: verifier });
    },
    sign(claims, header) {
      const now = Math.floor(Date.now() / 1000);
      return new SignJWT({ iss: url, aud: AUDIENCE, iat: now, exp: now + 600, ...claims })
        .setProtectedHeader({ alg, typ: 'JWT', kid: key.kid, ...header })
        .sign({ ...key });
    },
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  await rotate();
  return issuer;
}
