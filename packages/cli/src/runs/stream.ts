import type { AmbitClient } from '@ambit/client';
import type { Run } from '@ambit/contracts';
import type { ClientFlags } from '../connection.ts';
import { EXIT } from '../failure.ts';
import { note } from '../output.ts';
import { printable, printableJson } from '../terminal.ts';
import { Approvals } from './approvals.ts';

/** Standard output carries the answer alone. The exit code is 0 only if the Run succeeded. */
export async function streamRun(client: AmbitClient, id: string, { json }: ClientFlags): Promise<void> {
  process.once('SIGINT', () => {
    note(`\nThe Run goes on. To stop it: ambit runs cancel ${id}`);
    process.exit(EXIT.interrupted);
  });
  using approvals = new Approvals(client, id);
  let isLineOpen = false;

  for await (const { type, data } of client.runs.events(id)) {
    if (type === 'output.delta') {
      if (json || data.text === '') continue;
      process.stdout.write(printable(data.text));
      isLineOpen = !data.text.endsWith('\n');
      continue;
    }
    if (type === 'run.started') continue;
    if (isLineOpen) process.stdout.write('\n');
    isLineOpen = false;

    if (type === 'approval.requested') approvals.ask(data);
    else if (type === 'tool.started' || type === 'tool.finished') {
      approvals.withdraw(data.callId);
      if (!json) note(`[${data.tool}: ${type === 'tool.started' ? 'started' : data.outcome}]`);
    } else if (type === 'output.reset' && !json)
      note('ambit: The answer starts over; ignore the text above.');
    else if (type === 'run.finished') {
      if (json) console.log(printableJson(data));
      report(data);
    }
  }
}

function report({ id, status, error, output }: Run): void {
  if (status !== 'succeeded') {
    note(`ambit: Run ${id} ${status}${error ? `: ${error.message} (${error.code})` : '.'}`);
    process.exitCode = EXIT.failed;
  } else if (output && output.finishReason !== 'stop') {
    note(`ambit: The model cut its answer short (${output.finishReason}).`);
  }
}
