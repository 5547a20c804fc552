import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';

/** Filters live in the address, so that a view can be shared. */
export function useFilter(name: string): [string | undefined, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string): void => {
    const next = new URLSearchParams(params);
    if (value === '') next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  };
  return [params.get(name) ?? undefined, set];
}

export function Filter({
  name,
  label,
  any,
  options,
}: {
  name: string;
  label: string;
  any: string;
  options: Iterable<readonly [value: string, label: string]>;
}): ReactNode {
  const [value = '', set] = useFilter(name);
  const labels = new Map([['', any], ...options]);
  if (!labels.has(value)) labels.set(value, value);
  return (
    <NativeSelect
      aria-label={label}
      w={170}
      value={value}
      onChange={(event) => set(event.target.value)}
      data={[...labels].map(([value, label]) => ({ value, label }))}
    />
  );
}
