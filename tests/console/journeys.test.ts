import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { offerLink } from '@ambit/host';
import type { Browser } from 'playwright-core';
import { call, runToRest, say } from '../acting/stage.ts';
import { launchBrowser, skipsBrowser } from '../harness/browser.ts';
import { ok, startCluster, waitFor, type Cluster } from '../harness/index.ts';
import { AUDIENCE, PUBLIC_CLIENT_ID, startIssuer, type TestIssuer } from '../harness/issuer.ts';
import { hold, startModelServer, type ModelServer } from '../harness/model-server.ts';
import { startToolServer, type ToolServer } from '../harness/tool-server.ts';
import { expectSound, follow, newTab, press, sees } from './browser.ts';

const FIRST_LOAD_BYTES = 250_000;

(skipsBrowser ? describe.skip : describe)('the console', () => {
  const resources = new AsyncDisposableStack();
  let cluster: Cluster, browser: Browser, issuer: TestIssuer, model: ModelServer, tools: ToolServer;
  let page: Awaited<ReturnType<typeof newTab>>;
  let linkFile: string;

  async function signIn(key: string, options = {}) {
    const tab = await newTab(browser, options);
    await tab.goto(cluster.url);
    await tab.getByLabel('API key').fill(key);
    await tab.keyboard.press('Enter');
    await tab.getByRole('heading', { name: 'Overview' }).waitFor();
    return tab;
  }
  const nextRequest = () => {
    const next = model.requests.length;
    model.respond(hold);
    return model.waitForRequest((_, index) => index === next);
  };

  beforeAll(async () => {
    const dir = resources.use(mkdtempDisposableSync(join(tmpdir(), 'ambit-console-'))).path;
    linkFile = join(dir, 'link');
    issuer = resources.use(await startIssuer());
    model = resources.use(await startModelServer());
    tools = resources.use(await startToolServer({ refund: {}, find_order: {} }));
    const client = {
      clientId: PUBLIC_CLIENT_ID,
      label: 'Acme',
      scope: 'openid api',
      parameters: { resource: AUDIENCE, login_hint: 'ada' },
    };
    writeFileSync(
      join(dir, 'oidc.json'),
      JSON.stringify({ issuers: [{ issuer: issuer.url, audience: AUDIENCE, console: client }] }),
    );
    const env = { AMBIT_OIDC_FILE: join(dir, 'oidc.json'), AMBIT_CONSOLE_LINK_FILE: linkFile };
    [cluster, browser] = await Promise.all([
      startCluster({ env }).then((started) => resources.use(started)),
      launchBrowser().then((started) => resources.use(started)),
    ]);
    await issuer.addPublicClient(`${cluster.url}/console/callback`);
    await ok(cluster.admin.put('/v1/tool-servers/orders', { url: tools.url }));
    await cluster.deployAgent(cluster.admin, 'support', {
      modelUrl: model.url,
      apiKey: 'a-model-key',
      agent: {
        description: 'Answers questions about orders.',
        tools: [
          { server: 'orders', name: 'find_order' },
          { server: 'orders', name: 'refund', approval: true },
        ],
      },
    });
    page = await signIn(cluster.admin.key);
  });
  afterAll(() => resources.disposeAsync());

  test('a one-time link signs in once, and the first load is small', async () => {
    const link = `${cluster.url}/console/#link=${offerLink(linkFile, { apiKey: cluster.admin.key, expiresAtMs: Date.now() + 600_000 })}`;
    await using first = await newTab(browser);
    await first.goto(link);
    await sees(first, 'Failure rate');
    expect(first.url()).toBe(`${cluster.url}/console/`);
    const sizes = await first.evaluate<number[]>(
      'performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)',
    );
    const bytes = sizes.reduce((sum, size) => sum + size);
    if (process.env.AMBIT_TEST_SCREENSHOTS) console.log(`The first load is ${bytes} bytes.`);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(FIRST_LOAD_BYTES);
    await expectSound(first, 'overview-empty');

    await press(first, 'Sign out');
    await sees(first, 'Sign in to Ambit');
    await first.goto(link);
    await sees(first, 'This link has been used');
    await expectSound(first, 'sign-in');
    expect(JSON.stringify(cluster.api.logs)).not.toContain(link.split('=')[1]);
  });

  test('assets are compressed and cached for good, and any other path is the page, under a strict policy', async () => {
    const anyone = cluster.as();
    const { text, headers } = await anyone
      .get('/console/runs/deep')
      .expect(200)
      .expect('cache-control', 'no-store');
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers['content-security-policy']).not.toContain('unsafe');
    const script = /src="([^"]+\.js)"/.exec(text)![1]!;
    for (const encoding of ['br', 'gzip', 'identity']) {
      const response = await fetch(cluster.url + script, { headers: { 'accept-encoding': encoding } });
      expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
      expect(response.headers.get('content-type')).toContain('javascript');
      expect(response.headers.get('cache-control')).toContain('immutable');
      expect(await response.text()).toContain('ambit');
    }
    for (const name of ['gone.js', '..%2Findex.html'])
      await anyone.get(`/console/assets/${name}`).expect(404);
  });

  test('create an Agent, watch it stream as text, change it and roll back', async () => {
    await follow(page, 'Agents');
    await follow(page, 'New Agent');
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('writer');
    await page.getByLabel('Instructions').fill('Write warmly.\nSign as Acme.');
    await page.getByLabel('Provider').selectOption('support');
    await page.getByLabel('Model').fill('test-model');
    await page.getByText('Advanced').click();
    await page.getByLabel('Limits').fill('{"steps": 0}');
    await press(page, 'Create Agent');
    await sees(page, /limits\.steps/);
    await expectSound(page, 'new-agent');
    await page.getByLabel('Limits').fill('');
    await press(page, 'Create Agent');

    const asked = nextRequest();
    await page.getByLabel('Message').fill('Greet a new customer.');
    await press(page, 'Run');
    const { reply } = await asked;
    reply.text('Welcome aboard! ');
    await sees(page, 'Welcome aboard!');
    const markup = '<img src="http://127.0.0.1:1/a.png"> ![b](http://127.0.0.1:1/b.png)';
    reply.text(markup).finish();
    await sees(page, 'Succeeded');
    expect(await page.locator('.prose').last().textContent()).toBe(`Welcome aboard! ${markup}`);
    expect(await page.locator('main img').count()).toBe(0);
    await expectSound(page, 'playground');

    await page.getByRole('tab', { name: 'Edit' }).click();
    await page.getByLabel('Instructions').fill('Write tersely.\nSign as Acme.');
    await press(page, 'Save as a new Revision');
    await sees(page, 'Saved');
    await page.getByRole('tab', { name: 'Revisions' }).click();
    expect(await page.locator('ins').textContent()).toContain('Write tersely.');
    await press(page, 'Roll back');
    await sees(page, 'Pinned to Revision 1');
    await expectSound(page, 'revisions');
    await page.getByRole('tab', { name: 'Deployment' }).click();
    await expectSound(page, 'deployment');
    await waitFor(
      async () => (await ok(cluster.admin.get('/v1/agents/writer/deployment'))).status.activeRevision === 1,
    );
  });

  test('approve a tool call from the inbox', async () => {
    model.respond(
      (_, reply) =>
        reply.text('Let me look up that order.').toolCall('find_order', { order: 'A-1042' }).finish(),
      call(['refund', { order: 'A-1042', amount: 38.5 }]),
      say('I have refunded $38.50 for order A-1042. It should reach your card within three days.'),
    );
    const run = await runToRest(cluster.admin, {
      agent: 'support',
      input: 'Order A-1042 arrived broken. Can I have my money back?',
    });
    await follow(page, 'Approvals');
    await sees(page, 'support wants to call refund');
    await expectSound(page, 'approvals');
    expect(tools.calls.map(({ name }) => name)).toEqual(['find_order']);
    await press(page, 'Approve');
    await sees(page, 'Nothing is waiting');
    await follow(page, 'Runs');
    await follow(page, run.id.slice(-8));
    await sees(page, 'I have refunded');
    expect(tools.calls.at(-1)).toMatchObject({ name: 'refund', arguments: { amount: 38.5 } });
    await expectSound(page, 'run');
  });

  test('disable a member, having seen what it will stop, and see their Run stop', async () => {
    const { admin } = cluster;
    const member = await cluster.newMember({ id: admin.workspaceId, tenantId: admin.tenantId }, 'admin');
    await ok(admin.patch(`/v1/principals/${member.principalId}`, { displayName: 'Grace Hopper' }));
    await ok(member.put('/v1/schedules/digest', { agent: 'support', input: 'Sum up.', every: '1d' }));
    await using theirs = await signIn(member.key);
    const asked = nextRequest();
    const run = await ok(member.post('/v1/runs', { agent: 'support', input: 'Take your time.' }));
    const request = await asked;

    await follow(page, 'Members');
    await page.getByRole('row', { name: 'Grace Hopper' }).getByRole('button', { name: 'Disable' }).click();
    await sees(page, '1 running Run of support');
    await sees(page, 'The schedule digest');
    await expectSound(page, 'disable');
    await press(page, 'Disable');
    await request.whenClosed;
    await follow(page, 'Runs');
    await follow(page, run.id.slice(-8));
    await sees(page, 'Denied: principal_disabled');
    await expectSound(page, 'run-denied');
    await sees(theirs, 'You are not signed in');
  });

  test('Bull Board opens with a short-lived key of its own', async () => {
    const opened = page.waitForEvent('popup');
    await press(page, 'Bull Board');
    await using board = await opened;
    await board.getByRole('link', { name: 'runs' }).first().waitFor();
    const [cookie] = await page.context().cookies(`${cluster.url}/admin/queues`);
    expect(await ok(cluster.as(cookie!.value).get('/v1/me'))).toMatchObject({
      permissions: ['instance/manage'],
      apiKey: { expiresAt: expect.any(String) },
    });
    await cluster.as().get('/v1/me').set('cookie', `${cookie!.name}=${cookie!.value}`).expect(401);
  });

  test('whoever signs in after a refusal gets none of the last user’s keys', async () => {
    const { admin } = cluster;
    const { id } = await ok(admin.post('/v1/workspaces', { tenantId: admin.tenantId, name: 'Annex' }));
    const annex = { id, tenantId: admin.tenantId };
    const [leaver, next] = [
      await cluster.newMember(annex, 'viewer'),
      await cluster.newMember(annex, 'viewer'),
    ];
    await using tab = await signIn(admin.key);
    await tab.getByRole('button', { name: 'Switch Workspace' }).click();
    await tab.getByRole('menuitem', { name: 'Add a Workspace' }).click();
    await tab
      .getByRole('dialog')
      .getByLabel(/^API key/)
      .fill(leaver.key);
    await press(tab, 'Add');
    await sees(tab, 'Annex');
    const stored = () => tab.evaluate<string>('JSON.stringify(sessionStorage)');
    expect(await stored()).toContain(admin.key);

    await ok(admin.patch(`/v1/principals/${leaver.principalId}`, { status: 'disabled' }));
    await tab.reload();
    await tab.getByLabel('API key').fill(next.key);
    await press(tab, 'Sign in');
    await tab.getByRole('heading', { name: 'Overview' }).waitFor();
    expect(await stored()).not.toContain(admin.key);
  });

  test('an approver sees the invisible characters in arguments', async () => {
    model.respond(call(['refund', { order: 'A-7\u202e\u{e0100}\u3164' }]));
    const run = await runToRest(cluster.admin, { agent: 'support', input: 'Refund it.' });
    await follow(page, 'Approvals');
    await sees(page, 'support wants to call refund');
    expect(await page.locator('pre').textContent()).toContain(String.raw`A-7\u{202e}\u{e0100}\u{3164}`);
    await ok(cluster.admin.post(`/v1/runs/${run.id}/cancel`));
  });

  test('sign in at an issuer, see only what the role allows, and switch Workspace', async () => {
    const { admin } = cluster;
    const { tenantId } = admin;
    const ada = await ok(
      admin.post('/v1/principals', {
        tenantId,
        kind: 'user',
        displayName: 'Ada Lovelace',
        identity: { issuer: issuer.url, subject: 'ada' },
      }),
    );
    const other = await ok(admin.post('/v1/workspaces', { tenantId, name: 'Research' }));
    const closed = await ok(admin.post('/v1/workspaces', { tenantId, name: 'Archive' }));
    await ok(admin.put(`/v1/workspaces/${closed.id}/members/${ada.id}`, { role: 'admin' }));
    await ok(admin.patch(`/v1/workspaces/${closed.id}`, { status: 'disabled' }));
    await ok(admin.put(`/v1/workspaces/${admin.workspaceId}/members/${ada.id}`, { role: 'viewer' }));
    await ok(admin.put(`/v1/workspaces/${other.id}/members/${ada.id}`, { role: 'admin' }));

    await using tab = await newTab(browser);
    await tab.goto(`${cluster.url}/console/agents`);
    const authorization = tab.waitForRequest(/\/auth\?/);
    await press(tab, 'Continue with Acme');
    expect((await authorization).url()).toContain('code_challenge_method=S256');
    await sees(tab, 'Answers questions about orders.');
    expect(await tab.getByRole('link', { name: /New Agent|Audit log|Approvals/ }).count()).toBe(0);
    await tab.getByRole('button', { name: 'Switch Workspace' }).click();
    await tab.getByRole('menuitem', { name: 'Research' }).waitFor();
    expect(await tab.getByRole('menuitem', { name: 'Archive' }).count()).toBe(0);
    await tab.getByRole('menuitem', { name: 'Research' }).click();
    await sees(tab, 'No Runs yet');
    await sees(tab, 'Audit log');
    expect(tab.faults).toEqual([]);
  });

  test.each([
    ['Secrets', 'Secret', { Value: 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw' }, {}],
    ['Providers', 'Provider', {}, { Kind: 'echo' }],
    ['Tool servers', 'tool server', { URL: 'http://127.0.0.1:1/mcp' }, { Credential: 'spare' }],
    ['Schedules', 'schedule', { Input: 'Sum up.', 'Cron expression': '0 9 1 1 *' }, { Agent: 'support' }],
    ['Webhooks', 'webhook', { URL: 'http://127.0.0.1:1/hook' }, { Secret: 'spare' }, 'schedule.suspended'],
    ['Roles', 'custom role', {}, {}, 'runs/approve'],
  ])('%s: make one in its dialog', async (...[title, noun, typed, chosen, checked]) => {
    await follow(page, title);
    await press(page, `New ${noun}`);
    const field = (label: string) => page.getByRole('dialog').getByLabel(new RegExp(`^${label}`));
    for (const [label, text] of Object.entries({ Name: 'spare', ...typed })) await field(label).fill(text);
    for (const [label, value] of Object.entries<string>(chosen)) await field(label).selectOption(value);
    if (checked) await field(checked).check();
    await press(page, 'Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.getByRole('row', { name: /^spare/ }).waitFor();
    await expectSound(page, title);
  });

  test('editing a schedule keeps what was not edited', async () => {
    const spec = {
      agent: 'support',
      input: 'Sum up.',
      cron: '0 9 1 1 *',
      metadata: { team: 'billing' },
      tokenBudget: 900,
    };
    await ok(cluster.admin.put('/v1/schedules/yearly', spec));
    await page.goto(`${cluster.url}/console/schedules`);
    await page
      .getByRole('row', { name: /^yearly/ })
      .getByRole('button', { name: 'Edit' })
      .click();
    await page
      .getByRole('dialog')
      .getByLabel(/^Input/)
      .fill('Be brief.');
    await press(page, 'Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await ok(cluster.admin.get('/v1/schedules/yearly'))).toMatchObject({
      ...spec,
      input: 'Be brief.',
    });
  });

  test('make a key, and revoke it', async () => {
    await follow(page, 'API keys');
    await press(page, 'New API key');
    await page.getByLabel('Name').fill('Nightly import');
    await press(page, 'Create');
    const holder = cluster.as((await page.locator('pre').textContent())!);
    await holder.get('/v1/me').expect(200);
    await press(page, 'Close');
    const row = page.getByRole('row', { name: 'Nightly import' });
    await row.getByRole('button', { name: 'Revoke' }).click();
    await press(page, 'Revoke');
    await row.getByText('Revoked').waitFor();
    await holder.get('/v1/me').expect(401);
    await expectSound(page, 'API keys');
  });

  test('the other pages are sound, and so are the dark theme and a phone', async () => {
    for (const name of ['Overview', 'Runs', 'Agents', 'Members', 'Audit log']) {
      await follow(page, name);
      await page.getByRole('heading', { name, level: 1 }).waitFor();
      await expectSound(page, name);
    }
    await press(page, 'Use the dark theme');
    await follow(page, 'Overview');
    await sees(page, 'Failure rate');
    await expectSound(page, 'overview-dark');

    await using phone = await signIn(cluster.admin.key, {
      viewport: { width: 390, height: 800 },
      colorScheme: 'dark',
    });
    await expectSound(phone, 'overview-phone');
    await press(phone, 'Menu');
    await follow(phone, 'Runs');
    await phone.getByLabel('Status').selectOption('failed');
    await waitFor(async () => (await phone.getByRole('row').count()) === 1);
    await expectSound(phone, 'runs-phone');
    await phone.getByRole('row').getByRole('link').click();
    await sees(phone, 'Take your time.');
    await expectSound(phone, 'run-phone');
  });

  test("the overview's figures are the Workspace's own", async () => {
    const total = async (caller, field) =>
      (await ok(caller.get('/v1/activity?bucket=day&count=2'))).buckets.reduce(
        (sum, bucket) => sum + bucket[field],
        0,
      );
    const { owner } = await cluster.newWorkspace();
    const { data } = await ok(cluster.admin.get('/v1/runs'));
    expect(await total(cluster.admin, 'runs')).toBe(data.length);
    expect(await total(cluster.admin, 'failed')).toBe(
      data.filter(({ status }) => status === 'failed').length,
    );
    expect(await total(owner, 'runs')).toBe(0);
    await owner.get('/v1/activity?count=32').expect(400);
  });
});
