import { Problem, QUEUES_COOKIE } from '@ambit/contracts';
import type { Control } from '@ambit/control';
import type { Facts } from '@ambit/store';
import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { ExpressAdapter } from '@bull-board/express';
import type { Express, Request, RequestHandler, Response } from 'express';
import { admit, auditRefusal } from '../identity/admit.ts';
import type { Authenticate } from '../identity/authenticate.ts';

export const BULL_BOARD_PATH = '/admin/queues';

const ATTEMPTED = { route: BULL_BOARD_PATH, permission: 'instance/manage' } as const;
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; frame-ancestors 'none'";

/** A browser cannot send a bearer token by itself, so here the key may also be the Basic password. */
function acceptBasic(request: Request): void {
  const encoded = /^Basic +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (encoded === undefined) return;
  const [user, password] = Buffer.from(encoded, 'base64').toString().split(':');
  request.headers.authorization = `Bearer ${(password || user)?.trim()}`;
}

const CONSOLE_KEY = new RegExp(`(?:^|; )${QUEUES_COOKIE}=([^;]+)`);

function acceptCookie({ headers }: Request): void {
  const key = CONSOLE_KEY.exec(headers.cookie ?? '')?.[1];
  if (key !== undefined) headers.authorization ??= `Bearer ${key}`;
}

function isChange({ method }: Request): boolean {
  return method !== 'GET' && method !== 'HEAD';
}

/** A browser repeats Basic credentials and cookies unasked, so a page of another origin must not change anything. */
function isForeign({ headers }: Request): boolean {
  const site = headers['sec-fetch-site'];
  if (site !== undefined) return site !== 'same-origin';
  return headers.origin !== undefined && URL.parse(headers.origin)?.host !== headers.host;
}

/** Bull Board's page links a web font on another host, and has no setting to leave it out. */
function withoutOutsideLinks(board: Express): Express {
  board.response.render = function (this: Response, view: string, options?: object): void {
    board.render(view, options, (error, html) => {
      if (error) this.req.next?.(error);
      else this.send(html.replaceAll(/<link href="https:[^>]*>/g, ''));
    });
  };
  return board;
}

/** Made when a job is shown, from its ids alone. An Agent's name is its Workspace's own affair. */
function runJobName({
  id,
  data,
}: {
  id?: string | number | null;
  data?: { runId?: unknown } | null;
}): string {
  const runId = data?.runId;
  if (typeof runId !== 'string') return 'No Run';
  const dispatch = String(id).startsWith(`${runId}-`) ? Number(String(id).slice(runId.length + 1)) : 1;
  return dispatch > 1 ? `Run ${runId}, dispatch ${dispatch}` : `Run ${runId}`;
}

/** Bull Board, for instance administrators only. */
export function bullBoard(control: Control, authenticate: Authenticate): RequestHandler[] {
  const { runs, reconcile } = control.dispatcher;
  const serverAdapter = new ExpressAdapter().setBasePath(BULL_BOARD_PATH);
  const runJobs = new BullMQAdapter(runs, {
    description: 'One job per dispatch of a Run. The stored Run is the truth.',
  });
  runJobs.setFormatter('name', runJobName);
  createBullBoard({
    queues: [
      runJobs,
      new BullMQAdapter(reconcile, { description: 'Iterations of the Deployment reconciler.' }),
    ],
    serverAdapter,
    options: { uiConfig: { boardTitle: 'Ambit queues' } },
  });

  const guard: RequestHandler = async (request, response, next) => {
    if (isChange(request) && isForeign(request))
      throw new Problem('permission_denied', 'Another site may not change the queues.');
    acceptBasic(request);
    acceptCookie(request);
    response.setHeader(
      'www-authenticate',
      'Basic realm="Ambit: any user name, and an API key as the password"',
    );
    let caller: Facts | undefined;
    try {
      caller = await authenticate(request);
      const { permission } = ATTEMPTED;
      const grant = admit(caller, control.access.authorizeAdministration(caller, permission), permission);
      if (isChange(request)) {
        // The queues share no transaction with the log, so the event comes first: no change goes without one.
        using scope = control.store.scopes.enterAdministration(grant);
        await control.store.audit.recordQueueChange(scope, `${request.method} ${request.path}`);
      }
    } catch (error) {
      await auditRefusal(control, error, caller, ATTEMPTED);
      throw error;
    }
    response.removeHeader('www-authenticate');
    response.setHeader('content-security-policy', POLICY);
    next();
  };
  return [guard, withoutOutsideLinks(serverAdapter.getRouter() as Express)];
}
