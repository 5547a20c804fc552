import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addAccessCommands, addResourceCommands, addRunCommands } from './client-commands.ts';
import type { DevOptions } from './dev/dev.ts';
import { EXIT, explainFailure } from './failure.ts';
import { dataDirOption, whole } from './options.ts';
import { printable } from './terminal.ts';

// Each command loads its own code, so `--help` is quick and the API process holds no worker code.
const database = () => import('./production/database.ts');
const keys = () => import('./production/keys.ts');
const roles = () => import('./production/roles.ts');

const ambit = new Command('ambit')
  .description('A self-hosted runtime for AI agents.')
  .version(manifest.version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.invalid))
  .addHelpText(
    'after',
    `
Examples:
  ambit dev
  ambit apply -f agent.yaml
  ambit run helper 'Why is the sky blue?'

Client commands use AMBIT_URL and AMBIT_API_KEY, or else the credentials that "ambit dev" wrote.`,
  );

addResourceCommands(ambit);
addRunCommands(ambit);
const keyCommands = addAccessCommands(ambit).commandsGroup('The key pair that seals Secrets:');

ambit.commandsGroup('Servers:');
ambit
  .command('dev')
  .description('run PostgreSQL, the API and workers on this machine')
  .addOption(dataDirOption('where the database and the credentials are kept'))
  .option('--port <n>', "the API's port, or 0 for a free one (default: AMBIT_PORT or 8420)", whole(0, 65_535))
  .option('--workers <n>', 'how many worker processes to run', whole(0, 64), 1)
  .action(async (options: DevOptions) => (await import('./dev/dev.ts')).dev(options));

ambit
  .command('api')
  .description('serve the HTTP API')
  .action(async () => (await roles()).api());
ambit
  .command('worker')
  .description('execute Runs and reconcile Deployments')
  .action(async () => (await roles()).worker());
ambit
  .command('migrate')
  .description("create or upgrade the database's roles and tables")
  .action(async () => (await database()).migrateCommand());
ambit
  .command('bootstrap')
  .description('create the first Tenant, Workspace and administrator, and print their API key once')
  .option('--recover', 'give the existing administrator a new key, for when theirs is lost')
  .action(async (flags: { recover?: boolean }) => (await database()).bootstrapCommand(flags));
ambit
  .command('doctor')
  .description('check the database roles, policies, migrations, keys and Redis, and say how to mend them')
  .action(async () => (await import('./production/doctor.ts')).doctorCommand());

keyCommands
  .command('generate')
  .description('print a new value for AMBIT_SECRET_KEY')
  .action(async () => (await keys()).generateKey());
keyCommands
  .command('public')
  .description('print the public half of AMBIT_SECRET_KEY')
  .action(async () => (await keys()).showPublicKey());
keyCommands
  .command('rotate')
  .description('seal every Secret to the first key in AMBIT_SECRET_KEY, or to a new key of "ambit dev"')
  .addOption(dataDirOption('that of "ambit dev", unless DATABASE_URL and AMBIT_SECRET_KEY are set'))
  .action(async (flags: { dataDir: string }) =>
    (await import('./production/rotate.ts')).rotateCommand(flags),
  );

try {
  await ambit.parseAsync();
} catch (error) {
  const { report, exitCode } = explainFailure(error);
  // A half-started service may still hold connections, which would keep the process alive.
  process.stderr.write(`ambit: ${printable(report)}\n`, () => process.exit(exitCode));
}
