import { diagnoseRedis } from '@ambit/control/redis-diagnosis';
import { publicKeyOf, sealedTo } from '@ambit/control/sealing';
import { doctorSettings, fault, warning, type Finding } from '@ambit/host';
import { diagnoseDatabase, type DatabaseDiagnosis } from '@ambit/store/diagnosis';
import { EXIT } from '../failure.ts';
import { printable } from '../terminal.ts';

const UNMIGRATED = 'the migrations come first';
/** The parts of a compact JWE that follow its header. */
const EMPTY_BODY = '....';

function* checkKeys(
  { published, secretHeaders }: NonNullable<DatabaseDiagnosis['keys']>,
  secretKeys: string[] | undefined,
): Generator<Finding> {
  const held = secretKeys?.map(publicKeyOf);
  if (published.length === 0)
    yield fault('No sealing key is published, so no Secret can be stored.', 'Start a worker.');
  if (published.length > 1)
    yield warning('A key rotation is unfinished.', 'Run "ambit keys rotate" with both keys.');
  if (!held) {
    yield warning('The private key was not checked.', "Run this again with the workers' AMBIT_SECRET_KEY.");
  } else if (published.some((key) => !held.includes(key))) {
    yield fault(
      'AMBIT_SECRET_KEY lacks a key that Secrets are sealed to, so a worker would refuse to start.',
      'List that key too. If it is lost, run "ambit migrate" with the new key and put every Secret again.',
    );
  }
  const usable = new Set<string | undefined>([...published, ...(held ?? [])]);
  const stranded = secretHeaders.filter((header) => !usable.has(sealedTo(header + EMPTY_BODY))).length;
  if (stranded > 0) {
    yield fault(
      `Secrets sealed to a key that is no longer in use: ${stranded}.`,
      'Run "ambit keys rotate" with that key listed last. It names the Secrets that must be put again.',
    );
  }
}

/** A string says why the check was not made. */
function report(check: string, result: Finding[] | string): string[] {
  if (typeof result === 'string') return [`skipped  ${check}: ${result}`];
  if (result.length === 0) return [`ok       ${check}`];
  return result.flatMap(({ severity, what, mend }) => [
    `${severity.padEnd(8)} ${check}: ${what}`,
    `         Mend: ${mend}`,
  ]);
}

export async function doctorCommand(): Promise<void> {
  const { databaseUrl, redisUrl, secretKeys } = doctorSettings(process.env);
  const { roles, migrations, policies, keys } = await diagnoseDatabase(databaseUrl);
  const results = {
    roles,
    migrations,
    policies: policies ?? UNMIGRATED,
    keys: keys ? [...checkKeys(keys, secretKeys)] : UNMIGRATED,
    redis: redisUrl ? await diagnoseRedis(redisUrl) : 'REDIS_URL is not set, so the queue is on PostgreSQL',
  };
  for (const [check, result] of Object.entries(results)) {
    for (const line of report(check, result)) console.log(printable(line));
    if (typeof result !== 'string' && result.some(({ severity }) => severity === 'fault'))
      process.exitCode = EXIT.failed;
  }
}
