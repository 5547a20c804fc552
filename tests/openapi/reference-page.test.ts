import { launchBrowser, skipsBrowser } from '../harness/browser.ts';
import { startCluster } from '../harness/index.ts';

(skipsBrowser ? test.skip : test)(
  '/docs shows the operations and calls one, with no request elsewhere',
  async () => {
    await using cluster = await startCluster({ workers: 0 });
    await using browser = await launchBrowser();
    const page = await browser.newPage();
    const origins = new Set<string>();
    const complaints: string[] = [];
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));

    await page.goto(`${cluster.url}/docs`);
    await page.getByRole('button', { name: 'Authorize', exact: true }).click();
    await page.locator('.auth-container input').fill(cluster.admin.key);
    await page.locator('.auth-container button.authorize').click();
    await page.locator('.auth-container button.btn-done').click();
    const me = page.locator('#operations-Access-getMe');
    await me.locator('.opblock-summary-control').click();
    await me.getByRole('button', { name: 'Try it out' }).click();
    await me.getByRole('button', { name: 'Execute' }).click();
    await me.getByText(cluster.admin.principalId).waitFor();

    expect([...origins]).toEqual([cluster.url]);
    expect(complaints).toEqual([]);
  },
);
