import { join } from 'node:path';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

/** `faults` gathers script errors, breaches of the content security policy, and requests to other hosts. */
export async function newTab(browser: Browser, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({
    viewport: { width: 1360, height: 920 },
    reducedMotion: 'reduce',
    ...options,
  });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => new URL(request.url()).hostname === '127.0.0.1' || faults.push(request.url()),
  );
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      faults.push(message.text());
  });
  return Object.assign(page, { faults });
}

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).last().click();
export const follow = (page: Page, name: string) => page.getByRole('link', { name }).first().click();
export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Runs axe on what is shown. With `AMBIT_TEST_SCREENSHOTS` set to a directory, it also saves a picture there. */
export async function expectSound(page: Page & { faults: string[] }, name: string): Promise<void> {
  await page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'detached' });
  const dir = process.env.AMBIT_TEST_SCREENSHOTS;
  if (dir) await page.screenshot({ path: join(dir, `${name}.png`) });
  await page.evaluate(`globalThis.axe || (() => {${axe.source}\n})()`);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  const overflows = await page.evaluate('document.documentElement.scrollWidth > innerWidth');
  expect({ name, serious, overflows, faults: page.faults }).toEqual({
    name,
    serious: [],
    overflows: false,
    faults: [],
  });
}
