import { RefusalError, type AmbitClient } from '@ambit/client';
import { connect, type ClientFlags } from '../connection.ts';
import { CommandError, explainFailure } from '../failure.ts';
import { print } from '../output.ts';
import { waitUntilReady, type WaitFlags } from '../resources/deployments.ts';
import { labelOf } from '../resources/kinds.ts';
import { inParallel } from '../resources/requests.ts';
import { printable, printableJson } from '../terminal.ts';
import { manifestField } from './form.ts';
import { plan, type Change } from './plan.ts';

/** A diff takes time with the square of the changed lines. Past this many, all is shown as replaced. */
const MOST_DIFFED_LINES = 2_000;

function summaryOf({ kind, name, outcome }: Change): { kind: string; name: string; outcome: string } {
  return { kind: kind.name, name, outcome };
}

async function preview(changes: Change[], flags: ClientFlags): Promise<void> {
  const { structuredPatch } = await import('diff');
  const marked = (text: string, mark: string): string[] =>
    (text.match(/.*(?=\n)/g) ?? []).filter(Boolean).map((line) => mark + line);
  function diffOf({ kind, before, after }: Change): string {
    if (kind.isWriteOnly) return '+value: (not shown)';
    const patch = structuredPatch('', '', before, after, '', '', {
      context: 3,
      maxEditLength: MOST_DIFFED_LINES,
    });
    const hunks = patch?.hunks.map(({ lines }) => lines) ?? [[...marked(before, '-'), ...marked(after, '+')]];
    return hunks.map((lines) => lines.join('\n')).join('\n ...\n');
  }
  const data = changes.map((change) => ({ ...summaryOf(change), diff: diffOf(change) }));
  const texts = data.map(({ kind, name, outcome, diff }) =>
    outcome === 'unchanged' ? `${kind} ${name} unchanged` : `${kind} ${name} would be ${outcome}\n${diff}\n`,
  );
  print({ data }, texts.join('\n').trimEnd(), flags);
}

async function write(client: AmbitClient, change: Change): Promise<void> {
  try {
    await change.kind.collection(client).put(change.name, change.spec);
  } catch (error) {
    const { report, exitCode } = explainFailure(error);
    const named = error instanceof RefusalError ? error.errors : [];
    const faults = (named.length > 0 ? named : [{ field: '', message: report }]).map(({ field, message }) =>
      change.locate({ field: manifestField(field), message }),
    );
    throw new CommandError([`Stopped at ${labelOf(change)}.`, ...faults].join('\n'), exitCode);
  }
}

export async function apply(
  flags: ClientFlags & WaitFlags & { file: string[]; dryRun?: boolean },
): Promise<void> {
  const client = connect(flags);
  const changes = await plan(client, flags.file);
  if (flags.dryRun) return preview(changes, flags);

  for (const wave of Map.groupBy(changes, ({ kind }) => kind).values()) {
    await inParallel(wave, async (change) => {
      if (change.outcome !== 'unchanged') await write(client, change);
      if (!flags.json) console.log(printable(`${labelOf(change)} ${change.outcome}`));
    });
  }
  if (flags.json) console.log(printableJson({ data: changes.map(summaryOf) }));
  await waitUntilReady(
    client,
    changes.filter(({ kind }) => kind.isDeployed).map(({ name }) => name),
    flags,
  );
}
