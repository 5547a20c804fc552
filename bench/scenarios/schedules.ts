import { setTimeout as sleep } from 'node:timers/promises';
import { select } from '../options.ts';
import { percentile } from '../report/statistics.ts';
import { inTurns, times } from '../rig/load.ts';
import { startModel } from '../rig/model.ts';
import type { Scenario } from '../scenario.ts';
import { AMBIT_SYSTEMS, startAmbit } from '../systems/ambit.ts';

const LONE_FIRINGS = 10;
const SMALL_TENANTS = 10;
/** The share of the schedules that the small Tenants have between them. */
const SMALL_SHARE = 0.1;
const LEAD_MS = 3_000;
const POLL_MS = 500;

export const schedules: Scenario = async (options, results) => {
  const { runs = 10_000, rounds } = options;
  await using model = await startModel();
  for (const name of select(options, AMBIT_SYSTEMS, ['ambit-redis'])) {
    console.log(`Starting ${name}`);
    await using ambit = await startAmbit({ name, model, options });
    const { administrator, members, sql } = ambit;

    /** How late this round's Run of each schedule with the prefix was stored, once all are. */
    async function lateness(
      prefix: string,
      count: number,
      round = 1,
    ): Promise<{ ms: number; small: boolean }[]> {
      const isPending = async (): Promise<boolean> =>
        (await sql('SELECT FROM schedules WHERE wake_at < now() + $1::interval LIMIT 1', ['1 hour'])).length >
        0;
      do await sleep(POLL_MS);
      while (await isPending());
      const rows = await sql(
        `SELECT 1000 * date_part('epoch', r.created_at - f.due_at) AS ms, s.tenant_id <> $2 AS small
        FROM schedules s JOIN schedule_firings f ON f.schedule_id = s.id JOIN runs r ON r.id = f.run_id
        WHERE starts_with(s.name, $1) AND f.number = $3`,
        [prefix, ambit.tenantId, round],
      );
      if (rows.length !== count) throw new Error(`${count} schedules gave ${rows.length} Runs.`);
      return rows;
    }

    for (let index = 0; index < LONE_FIRINGS; index++) {
      await members[index]!.putSchedule('lone', { at: new Date(Date.now() + 200).toISOString() });
      await sleep(400);
    }
    const lone = (await lateness('lone', LONE_FIRINGS)).map(({ ms }) => ms);
    results.add('From a lone instant to its Run', name, {
      'p50 ms': percentile(lone, 50),
      'max ms': percentile(lone, 100),
    });

    const smallOwners = await times(SMALL_TENANTS, async () => {
      const owner = await administrator.newOwner(await administrator.newTenant());
      await owner.deploy(model.origin);
      return owner;
    });
    console.log(`Putting ${runs} schedules`);
    await inTurns([...Array(runs).keys()], (index) => {
      const owners = index < runs * (1 - SMALL_SHARE) ? members : smallOwners;
      return owners[index % owners.length]!.putSchedule(`burst-${index}`, {
        cron: '0 0 29 2 *',
        timeZone: 'America/New_York',
      });
    });

    for (let round = 1; round <= rounds; round++) {
      await sql(`UPDATE schedules SET next_at = $1 WHERE starts_with(name, 'burst')`, [
        new Date(Date.now() + LEAD_MS),
      ]);
      const rows = await lateness('burst', runs, round);
      const lastS = (some: typeof rows): number =>
        percentile(
          some.map(({ ms }) => ms),
          100,
        ) / 1000;
      results.add(`From one instant to the last Run of ${runs} schedules`, name, {
        'all s': lastS(rows),
        'small Tenants s': lastS(rows.filter(({ small }) => small)),
      });
      while ((await sql('SELECT FROM runs WHERE finished_at IS NULL LIMIT 1')).length > 0)
        await sleep(POLL_MS);
    }
  }
};
