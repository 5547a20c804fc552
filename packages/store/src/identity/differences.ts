import { isDeepStrictEqual } from 'node:util';

/** The fields of a patch that would change something. */
export function differences<Patch extends object>(
  current: { [Key in keyof Patch]?: unknown },
  patch: Patch,
): Partial<Patch> {
  return Object.fromEntries(
    Object.entries(patch).filter(
      ([key, value]) => value !== undefined && !isDeepStrictEqual(value, current[key as keyof Patch]),
    ),
  ) as Partial<Patch>;
}

export function isEmpty(changed: object): boolean {
  return Object.keys(changed).length === 0;
}

/** A change of status has an action of its own, so that it can be searched for. */
export function patchAction(noun: string, { status }: { status?: string }): string {
  if (status === undefined) return `${noun}.update`;
  return status === 'active' ? `${noun}.enable` : `${noun}.disable`;
}
