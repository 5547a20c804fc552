import { diffLines } from 'diff';
import { useMemo, type ReactNode } from 'react';

/** Text keeps its own lines, which JSON would fold into one. */
function lines(fields: object): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) =>
        `${name}:\n${(typeof value === 'string' ? value : JSON.stringify(value, null, 2)).replaceAll(/^/gm, '  ')}\n`,
    )
    .join('');
}

export function Difference({ before, after }: { before: object; after: object }): ReactNode {
  const [old, next] = [lines(before), lines(after)];
  const parts = useMemo(
    () =>
      diffLines(old, next, { maxEditLength: 2000 }) ?? [
        { value: old, removed: true, added: false },
        { value: next, removed: false, added: true },
      ],
    [old, next],
  );
  return (
    <pre className="code">
      {parts.map(({ value, added, removed }, index) => {
        const signed = (sign: string): string => value.replaceAll(/^(?=.)/gm, `${sign} `);
        if (added)
          return (
            <ins key={index} data-tone="good">
              {signed('+')}
            </ins>
          );
        return removed ? (
          <del key={index} data-tone="bad">
            {signed('−')}
          </del>
        ) : (
          signed(' ')
        );
      })}
    </pre>
  );
}
