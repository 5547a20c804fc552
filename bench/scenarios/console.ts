import { launch } from '@ambit/tests/harness/chromium';
import { seedRuns, type Sql } from '@ambit/tests/fairness/seed';
import { query } from '@ambit/tests/harness/database';
import { startModel } from '../rig/model.ts';
import type { Scenario } from '../scenario.ts';
import { startAmbit } from '../systems/ambit.ts';

const DAYS = 25;
/** Each page, and some text that it shows only once it has its data. */
const PAGES = { '/runs': 'Seeded', '/?period=30d': 'Failure rate' };

export const consolePages: Scenario = async (options, results) => {
  const { runs = 1_000_000, rounds } = options;
  await using model = await startModel();
  await using ambit = await startAmbit({ name: 'ambit-embedded', model, options });
  const { workspaceId, key } = ambit.members[0]!;
  // The rows are right by construction, and checking their foreign keys would take most of the time.
  const sql: Sql = (text, params) =>
    query(`${ambit.ownerUrl}?options=-c session_replication_role=replica`, text, params);
  console.log(`Storing ${runs} Runs`);
  for (let day = DAYS; day > 0; day--)
    await seedRuns(sql, {
      workspaceIds: [workspaceId],
      runs: Math.ceil(runs / DAYS),
      status: 'succeeded',
      agoMs: day * 86_400_000,
    });
  await sql('VACUUM ANALYZE');

  await using browser = await launch();
  const credentials = JSON.stringify({ workspaceId, keys: { [workspaceId]: key } });
  // Round 0 warms the server up.
  for (let round = 0; round <= rounds; round++) {
    for (const [path, text] of Object.entries(PAGES)) {
      await using page = await browser.newPage();
      await page.addInitScript(`sessionStorage.setItem('ambit.credentials', ${JSON.stringify(credentials)})`);
      await page.goto(`${ambit.url}/console${path}`, { waitUntil: 'commit' });
      const shown = await page.waitForFunction(
        `document.body?.textContent.includes('${text}') && performance.now()`,
      );
      if (round > 0)
        results.add(`Opening a page with ${runs} Runs`, path, { ms: Number(await shown.jsonValue()) });
    }
  }
};
