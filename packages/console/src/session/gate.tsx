import { RefusalError } from '@ambit/client';
import { Center, Loader } from '@mantine/core';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { Shell } from '../shell/shell.tsx';
import { credentials } from './credentials.ts';
import { openSession, SessionContext } from './session.ts';

const SignIn = lazy(() => import('./sign-in.tsx'));

function isDenial(error: Error | null): boolean {
  return error instanceof RefusalError && (error.status === 401 || error.status === 403);
}

const cache: QueryClient = new QueryClient({
  // The client has retried already.
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      if (isDenial(error) && queryKey[0] !== 'session')
        void cache.invalidateQueries({ queryKey: ['session'] });
    },
  }),
  // Any change may show anywhere, the caller's own permissions included.
  mutationCache: new MutationCache({ onSettled: () => void cache.invalidateQueries() }),
});

function Admission({ failure }: { failure: Error | undefined }): ReactNode {
  const { issuer, keys } = credentials();
  const enabled = issuer !== undefined || keys !== undefined;
  const { data, error } = useQuery({
    queryKey: ['session'],
    queryFn: openSession,
    enabled,
    refetchInterval: ({ state }) => state.data !== undefined && !isDenial(state.error) && 30_000,
    refetchOnWindowFocus: ({ state }) => state.data !== undefined && !isDenial(state.error),
  });
  if (!enabled || isDenial(error) || (error && !data)) return <SignIn failure={failure ?? error} />;
  if (!data)
    return (
      <Center h="100vh">
        <Loader role="status" aria-label="Signing in" />
      </Center>
    );
  return (
    <SessionContext value={data}>
      <Shell />
    </SessionContext>
  );
}

export function Gate({ failure }: { failure: Error | undefined }): ReactNode {
  return (
    <QueryClientProvider client={cache}>
      <Suspense>
        <Admission failure={failure} />
      </Suspense>
    </QueryClientProvider>
  );
}
