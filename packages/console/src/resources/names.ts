import { useQuery } from '@tanstack/react-query';
import { useSession } from '../session/session.ts';

/** Every name of one kind, to choose from. */
export function useNames(kind: 'agents' | 'providers' | 'secrets'): string[] {
  const { client, can } = useSession();
  const { data = [] } = useQuery({
    queryKey: ['names', kind],
    queryFn: () =>
      Array.fromAsync<{ name: string }, string>(client[kind].list({ limit: 100 }), ({ name }) => name),
    enabled: can('resources/read'),
  });
  return data;
}
