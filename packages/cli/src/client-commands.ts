import { InvalidArgumentError, Option, type Command } from 'commander';
import { dataDirOption, whole } from './options.ts';

type Handler = (...args: never[]) => Promise<void> | void;

const apply = () => import('./manifests/apply.ts');
const schema = () => import('./manifests/schema.ts');
const resources = () => import('./resources/commands.ts');
const runs = () => import('./runs/commands.ts');
const identity = () => import('./identity/commands.ts');

/** Loads a command's code when it is used. It is given the arguments, then the flags. */
function from<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Handler>>, name: Name): Handler {
  return async (...args) => {
    await (await load())[name](...args);
  };
}

function command(
  parent: Command,
  usage: string,
  description: string,
  handler: Handler,
  ...examples: string[]
): Command {
  const added = parent.command(usage).description(description);
  return added
    .optionsGroup('Common options:')
    .option('--json', 'print JSON, for scripts')
    .addOption(new Option('--workspace <id>', "which of a JWT's Workspaces to act in").env('AMBIT_WORKSPACE'))
    .addOption(dataDirOption('where credentials.json is, unless AMBIT_URL and AMBIT_API_KEY are set'))
    .optionsGroup('Options:')
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`)
    .action(handler as () => Promise<void>);
}

function waiting(added: Command): Command {
  return added
    .option('--timeout <seconds>', 'how long to wait for readiness', whole(1, 86_400), 30)
    .option('--no-wait', 'do not wait for readiness');
}

function paged(added: Command): Command {
  return added
    .option('--limit <n>', 'how many to list', whole(1, 200), 20)
    .option('--cursor <cursor>', 'go on from an earlier page');
}

function revision(text: string): number | 'latest' {
  if (text === 'latest') return text;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a Revision number, or "latest".');
}

const FILES = [
  '-f, --file <paths...>',
  'YAML or JSON files, folders of them, or - for standard input',
] as const;

export function addResourceCommands(ambit: Command): void {
  ambit.commandsGroup('Resources:');
  waiting(
    command(
      ambit,
      'apply',
      'create or update what manifests describe',
      from(apply, 'apply'),
      'ambit apply -f agent.yaml',
      'ambit apply -f manifests/ --dry-run',
    )
      .requiredOption(...FILES)
      .option('--dry-run', 'show what would change, and change nothing'),
  );
  command(
    ambit,
    'get <kind> [name]',
    'list the resources of a kind, or show one',
    from(resources, 'get'),
    'ambit get agents',
    'ambit get agent support --yaml',
  ).addOption(new Option('--yaml', 'print manifests').conflicts('json'));
  command(
    ambit,
    'describe <kind> <name>',
    'show a resource, with its state',
    from(resources, 'describe'),
    'ambit describe agent support',
  );
  command(
    ambit,
    'delete [kind] [names...]',
    'delete resources',
    from(resources, 'remove'),
    'ambit delete agent support',
    'ambit delete -f agent.yaml',
  ).option(...FILES);
  waiting(
    command(
      ambit,
      'rollback <agent>',
      'serve an earlier Revision of an Agent',
      from(resources, 'rollback'),
      'ambit rollback support',
      'ambit rollback support --to latest',
    ).option(
      '--to <revision>',
      'a number, or "latest" to follow changes again (default: the one before)',
      revision,
    ),
  );
  ambit
    .command('schema')
    .description('print the JSON Schema of manifests, for editors')
    .action(async () => (await schema()).printSchema());
}

export function addRunCommands(ambit: Command): void {
  ambit.commandsGroup('Runs:');
  command(
    ambit,
    'run <agent> [input]',
    'run an Agent and stream its answer',
    from(runs, 'run'),
    "ambit run helper 'Why is the sky blue?'",
    'git diff | ambit run reviewer',
  )
    .option('--thread <id>', 'go on in this Thread, or in a "new" one')
    .option('--timeout <seconds>', 'fail the Run after this long', whole(1, 86_400))
    .option('-d, --detach', "print the Run's id and leave it running");

  const group = ambit.command('runs').description('list, follow, cancel and approve Runs');
  paged(
    command(group, 'list', 'list Runs, newest first', from(runs, 'list'), 'ambit runs list --status waiting'),
  )
    .option('--status <status>', 'only Runs in this state')
    .option('--agent <name>', "only this Agent's Runs")
    .option('--thread <id>', "only this Thread's Runs");
  command(group, 'show <id>', 'show one Run', from(runs, 'show'), 'ambit runs show $id --json');
  command(
    group,
    'follow <id>',
    "stream a Run's answer from its start",
    from(runs, 'follow'),
    'ambit runs follow $id',
  );
  command(group, 'cancel <id>', 'cancel a Run', from(runs, 'cancel'), 'ambit runs cancel $id');
  command(
    group,
    'retry <id>',
    "run a finished Run's request again",
    from(runs, 'retry'),
    'ambit runs retry $id',
  ).option('-d, --detach', "print the new Run's id and leave it running");
  command(
    group,
    'approve <id> <call>',
    'approve a tool call',
    from(runs, 'approve'),
    'ambit runs approve $id call_1',
  );
  command(
    group,
    'reject <id> <call>',
    'reject a tool call',
    from(runs, 'reject'),
    "ambit runs reject $id call_1 --reason 'Too much'",
  ).option('--reason <text>', 'what the model is told');
  command(group, 'delete <id>', 'delete a finished Run', from(runs, 'remove'), 'ambit runs delete $id');
}

/** Returns `ambit keys`, which has the commands of the sealing key too. */
export function addAccessCommands(ambit: Command): Command {
  ambit.commandsGroup('Access:');
  command(ambit, 'whoami', 'show who you are, and what you may do', from(identity, 'whoami'), 'ambit whoami');
  command(
    ambit,
    'can-i <permission>',
    'exit with 0 if a permission is held',
    from(identity, 'canI'),
    'ambit can-i runs/execute',
    'ambit can-i runs/approve --as $principal',
  ).option('--as <principal>', 'ask about this Principal instead');

  const members = ambit.command('members').description("manage the Workspace's members");
  command(members, 'list', 'list the members', from(identity, 'listMembers'), 'ambit members list');
  command(
    members,
    'create <name>',
    'create a Principal, and make it a member',
    from(identity, 'createMember'),
    "ambit members create 'Billing service' --role member",
  )
    .requiredOption('--role <role>', 'viewer, member, admin, owner or a custom role')
    .option('--issuer <iss>', 'for a user: the issuer of their tokens')
    .option('--subject <sub>', 'for a user: their subject at that issuer');
  command(
    members,
    'set <principal> <role>',
    'add a Principal, or change its role',
    from(identity, 'setMember'),
    'ambit members set $principal admin',
  );
  command(
    members,
    'remove <principal>',
    'remove a member, which stops their Runs',
    from(identity, 'removeMember'),
    'ambit members remove $principal',
  );

  const keys = ambit.command('keys').description('manage API keys, and the key pair that seals Secrets');
  keys.commandsGroup('API keys:');
  command(
    keys,
    'list',
    "list the Workspace's API keys",
    from(identity, 'listKeys'),
    'ambit keys list',
  ).option('--principal <id>', "only this Principal's keys");
  command(
    keys,
    'create <name>',
    'make an API key, and print it once',
    from(identity, 'createKey'),
    'ambit keys create ci --permissions runs/execute runs/read',
  )
    .option('--principal <id>', 'for this service instead of you')
    .option('--permissions <permissions...>', 'narrow the key to these')
    .option('--expires <instant>', 'when it stops working, as in 2030-01-01T00:00:00Z');
  command(
    keys,
    'revoke <id>',
    'revoke an API key, which stops its Runs',
    from(identity, 'revokeKey'),
    'ambit keys revoke $id',
  );

  paged(
    command(
      ambit,
      'audit',
      'list audit events, newest first',
      from(identity, 'audit'),
      'ambit audit --outcome denied',
      'ambit audit --export > audit.jsonl',
    ),
  )
    .option('--action <action>', 'only this action, such as agent.put')
    .option('--outcome <outcome>', 'succeeded or denied')
    .option('--actor <id>', "only this Principal's actions")
    .option('--target <id>', 'only actions on this id or name')
    .option('--since <instant>', 'at or after this instant')
    .option('--until <instant>', 'before this instant')
    .option('--export', 'print every matching event as JSON Lines');
  return keys;
}
