import { startIssuer } from '@ambit/tests/harness/issuer';
import { select } from '../options.ts';
import { CLIENTS, drive, inTurns, measure, type Measurement, type Work } from '../rig/load.ts';
import { checkAnswer, INSTANT_TOKENS, newPrompt, startModel } from '../rig/model.ts';
import type { Scenario } from '../scenario.ts';
import type { Member } from '../systems/ambit-api.ts';
import { STREAMED, WHOLE, type Ask } from '../systems/ambit-interfaces.ts';
import { AMBIT_SYSTEMS, startAmbit } from '../systems/ambit.ts';

function workOf(ask: Ask, members: Member[]): Work {
  return async (client) => {
    const prompt = newPrompt();
    checkAnswer(prompt, INSTANT_TOKENS, await ask(members[client]!, prompt));
  };
}

export const interfaces: Scenario = async (options, results) => {
  const load = { clients: CLIENTS, seconds: options.seconds };
  await using model = await startModel();
  await using issuer = await startIssuer();
  for (const system of select(options, AMBIT_SYSTEMS, ['ambit-redis'])) {
    await using ambit = await startAmbit({ name: system, model, options }, { issuer });
    const { members, administrator } = ambit;
    const signedIn = await inTurns(members, (member) => administrator.signIn(member, issuer));
    const rows = (asks: Record<string, Ask>, callers: Member[]): [string, Work][] =>
      Object.entries(asks).map(([name, ask]) => [name, workOf(ask, callers)]);
    const all = [
      ...rows({ 'Runs, with a JWT': WHOLE.Runs }, signedIn),
      ...rows({ ...WHOLE, ...STREAMED }, members),
    ];
    for (const [, work] of all) await drive(load, work);

    for (let round = 0; round < options.rounds; round++) {
      const measured = new Map<string, Measurement>();
      for (const [name, work] of round % 2 === 0 ? all : all.toReversed())
        measured.set(name, await measure(ambit.processes, load, work));
      for (const [name, { runsPerSecond, cpuMsPerRun }] of measured) {
        const native = measured.get(name in STREAMED ? 'Runs, streamed' : 'Runs')!;
        results.add(
          `${system}: ${CLIENTS} clients, one ${INSTANT_TOKENS}-token model call for each Run`,
          name,
          {
            'Runs/s': runsPerSecond,
            'CPU ms per Run': cpuMsPerRun,
            'CPU / native': cpuMsPerRun / native.cpuMsPerRun,
          },
        );
      }
    }
  }
};
