import { launchBrowser } from '@ambit/tests/harness/browser';
import { seedRuns } from '@ambit/tests/fairness/seed';
import { startModel } from '../rig/model.ts';
import type { Scenario } from '../scenario.ts';
import { startAmbit } from '../systems/ambit.ts';

const DAYS = 25;
const FEW = 100;
/** Each page, and some text that it shows only once it has its data. */
const PAGES = { '/runs': 'Seeded', '/?period=30d': 'Failure rate' };

export const consolePages: Scenario = async (options, results) => {
  const { runs = 1_000_000, rounds } = options;
  await using model = await startModel();
  await using ambit = await startAmbit({ name: 'ambit-embedded', model, options });
  const { workspaceId, key } = ambit.members[0]!;
  const seed = (count: number, daysAgo: number): Promise<void> =>
    seedRuns(ambit.uncheckedSql, {
      workspaceIds: [workspaceId],
      runs: count,
      status: 'succeeded',
      agoMs: daysAgo * 86_400_000,
    });

  await using browser = await launchBrowser();
  const credentials = JSON.stringify({ workspaceId, keys: { [workspaceId]: key } });
  async function measure(stored: number): Promise<void> {
    // Round 0 warms the server up.
    for (let round = 0; round <= rounds; round++) {
      for (const [path, text] of Object.entries(PAGES)) {
        await using page = await browser.newPage();
        await page.addInitScript(
          `sessionStorage.setItem('ambit.credentials', ${JSON.stringify(credentials)})`,
        );
        await page.goto(`${ambit.url}/console${path}`, { waitUntil: 'commit' });
        const ms = await page.evaluate<number>(`new Promise(function check(done) {
        if (document.body?.textContent.includes('${text}')) done(performance.now());
        else requestAnimationFrame(() => check(done));
      })`);
        if (round > 0) results.add(`Opening a page with ${stored} Runs`, path, { ms });
      }
    }
  }

  await seed(FEW, 0);
  await measure(FEW);
  console.log(`Storing ${runs} Runs`);
  for (let day = DAYS; day > 0; day--) await seed(Math.ceil(runs / DAYS), day);
  await ambit.sql('VACUUM ANALYZE');
  await measure(runs);
};
