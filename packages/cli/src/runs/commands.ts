import { text } from 'node:stream/consumers';
import { AmbitClient } from '@ambit/client';
import type { Run, RunQuery } from '@ambit/contracts';
import { StartupError } from '@ambit/host';
import { findCredentials } from '../credentials.ts';
import { printable, printableJson, table } from '../terminal.ts';

export interface ClientFlags {
  dataDir: string;
  json?: boolean;
}
export type RunFlags = ClientFlags & { timeout?: number };
export type ListFlags = ClientFlags & Partial<RunQuery>;

const EXIT_INTERRUPTED = 130;

function connect(dataDir: string): AmbitClient {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  return new AmbitClient(findCredentials(process.env, dataDir));
}

/** Standard output carries the answer alone. The exit code is 0 only if the Run succeeded. */
export async function run(agent: string, argument: string | undefined, flags: RunFlags): Promise<void> {
  const client = connect(flags.dataDir);
  if (argument === undefined && process.stdin.isTTY) {
    throw new StartupError('Give the input as an argument, or on standard input.');
  }
  const input = argument ?? (await text(process.stdin));
  const { id } = await client.runs.submit({ agent, input, timeoutSeconds: flags.timeout });
  process.once('SIGINT', () => {
    console.error(printable(`\nThe Run goes on. To stop it: ambit runs cancel ${id}`));
    process.exit(EXIT_INTERRUPTED);
  });

  let isLineOpen = false;
  const endLine = (): void => {
    if (isLineOpen) process.stdout.write('\n');
    isLineOpen = false;
  };
  for await (const event of client.runs.events(id)) {
    if (event.type === 'run.finished') {
      endLine();
      report(event.data, flags);
    } else if (event.type === 'output.delta' && !flags.json) {
      process.stdout.write(printable(event.data.text));
      isLineOpen = !event.data.text.endsWith('\n');
    } else if (event.type === 'output.reset' && !flags.json) {
      endLine();
      console.error('ambit: The answer starts over; ignore the text above.');
    }
  }
}

function report(finished: Run, { json }: ClientFlags): void {
  const { id, status, error, output } = finished;
  if (json) console.log(printableJson(finished));
  if (status !== 'succeeded') {
    console.error(
      printable(`ambit: Run ${id} ${status}${error ? `: ${error.message} (${error.code})` : '.'}`),
    );
    process.exitCode = 1;
  } else if (output && output.finishReason !== 'stop') {
    console.error(printable(`ambit: The model cut its answer short (${output.finishReason}).`));
  }
}

export async function list({ dataDir, json, ...filter }: ListFlags): Promise<void> {
  const page = await connect(dataDir).runs.list(filter);
  if (json) return console.log(printableJson(page));
  const rows = page.data.map((run) => [run.id, run.status, run.agent, run.createdAt, run.initiator]);
  console.log(table([['ID', 'STATUS', 'AGENT', 'CREATED', 'INITIATOR'], ...rows]));
  if (page.nextCursor !== null) console.error(printable(`More with --cursor ${page.nextCursor}`));
}

export async function show(id: string, { dataDir, json }: ClientFlags): Promise<void> {
  const run = await connect(dataDir).runs.get(id);
  if (json) return console.log(printableJson(run));
  const rows = [
    ['Run', run.id],
    ['Status', run.status],
    ['Agent', `${run.agent}, Revision ${run.revision}`],
    ['Initiator', run.initiator],
    ['Created', run.createdAt],
    ['Finished', run.finishedAt ?? '-'],
    ['Tokens', `${run.usage.inputTokens} in, ${run.usage.outputTokens} out`],
  ];
  if (run.error) rows.push(['Error', `${run.error.message} (${run.error.code})`]);
  console.log(table(rows));
  if (run.output) console.log(`\n${printable(run.output.text)}`);
}

export async function cancel(id: string, { dataDir, json }: ClientFlags): Promise<void> {
  const run = await connect(dataDir).runs.cancel(id);
  const outcome = run.status === 'running' ? 'is being cancelled' : run.status;
  console.log(json ? printableJson(run) : printable(`Run ${run.id} ${outcome}.`));
}
