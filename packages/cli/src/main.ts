import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import type { DevOptions } from './dev/dev.ts';
import type { ClientFlags, ListFlags, RunFlags } from './runs/commands.ts';
import { printable } from './terminal.ts';

// Each command loads its own code, so `--help` is quick and the API process holds no worker code.
const database = () => import('./production/database.ts');
const keys = () => import('./production/keys.ts');
const roles = () => import('./production/roles.ts');
const runs = () => import('./runs/commands.ts');

function whole(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function dataDirOption(description: string): Option {
  return new Option('--data-dir <dir>', description).env('AMBIT_DATA_DIR').default('.ambit');
}

function clientCommand(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .addOption(dataDirOption('where credentials.json is, unless AMBIT_URL and AMBIT_API_KEY are set'))
    .option('--json', "print the API's answer as JSON");
}

const ambit = new Command('ambit')
  .description('A self-hosted runtime for AI agents.')
  .version(manifest.version);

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

const keyCommands = ambit.command('keys').description('make and rotate the key pair that seals Secrets');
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

clientCommand(
  ambit,
  'run <agent> [input]',
  'run an Agent on the input, or on standard input, and stream its answer',
)
  .option('--timeout <seconds>', 'fail the Run after this long', whole(1, 86_400))
  .action(async (agent: string, input: string | undefined, flags: RunFlags) =>
    (await runs()).run(agent, input, flags),
  );

const runCommands = ambit.command('runs').description('list, show and cancel Runs');
clientCommand(runCommands, 'list', 'list Runs, newest first')
  .option('--status <status>', 'only Runs in this state')
  .option('--agent <name>', "only this Agent's Runs")
  .option('--limit <n>', 'how many to list', whole(1, 200), 20)
  .option('--cursor <cursor>', 'go on from an earlier page')
  .action(async (flags: ListFlags) => (await runs()).list(flags));
clientCommand(runCommands, 'show <id>', 'show one Run').action(async (id: string, flags: ClientFlags) =>
  (await runs()).show(id, flags),
);
clientCommand(runCommands, 'cancel <id>', 'cancel a Run').action(async (id: string, flags: ClientFlags) =>
  (await runs()).cancel(id, flags),
);

const EXPECTED_ERRORS = ['StartupError', 'RefusalError', 'ConnectionError'];

try {
  await ambit.parseAsync();
} catch (error) {
  const { name, message, stack } = error as Error;
  const report = EXPECTED_ERRORS.includes(name) ? message.replaceAll(/\s+/g, ' ') : (stack ?? String(error));
  // A half-started service may still hold connections, which would keep the process alive.
  process.stderr.write(`ambit: ${printable(report)}\n`, () => process.exit(1));
}
