import {
  ActionIcon,
  Anchor,
  AppShell,
  Box,
  Burger,
  Group,
  Text,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { useDidUpdate, useDisclosure, useMediaQuery } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { LogOut, Moon, Sun } from 'lucide-react';
import { Component, useRef, type ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { Empty, Failure, Loading } from '../layout/states.tsx';
import { forget, restart } from '../session/credentials.ts';
import { useSession } from '../session/session.ts';
import logo from './logo.svg';
import { Navigation } from './navigation.tsx';
import { PLACES, type Place } from './places.ts';
import { Switcher } from './switcher.tsx';

/** Mostly catches a page whose files an upgrade has replaced. */
class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? (
      <Failure title="This page could not be shown" error={error} retry={() => location.reload()} />
    ) : (
      this.props.children
    );
  }
}

/** React's `lazy` would do, but holds every page back for 300 ms once it has shown a fallback. */
function LoadedPage({ path, load }: Pick<Place, 'path' | 'load'>): ReactNode {
  const { data: Page } = useQuery({
    queryKey: ['code', path],
    queryFn: async () => (await load()).default,
    staleTime: 'static',
    throwOnError: true,
  });
  return Page ? <Page /> : <Loading />;
}

function Pages(): ReactNode {
  const { can } = useSession();
  return (
    <Switch>
      {PLACES.map(({ path, needs, load }) => (
        <Route key={path} path={path}>
          {can(needs) ? (
            <LoadedPage path={path} load={load} />
          ) : (
            <Empty title="This page is closed to you">
              It needs the {needs} permission. An administrator of this Workspace can grant it.
            </Empty>
          )}
        </Route>
      ))}
      <Route>
        <Empty
          title="No such page"
          action={
            <Anchor component={Link} href="/">
              Go to the overview
            </Anchor>
          }
        >
          The address may be mistyped.
        </Empty>
      </Route>
    </Switch>
  );
}

export function Shell(): ReactNode {
  const { me } = useSession();
  const [here] = useLocation();
  const [isOpen, menu] = useDisclosure();
  const isNarrow = useMediaQuery('(max-width: 47.99em)');
  const { toggleColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme() === 'dark';
  const main = useRef<HTMLElement>(null);
  useDidUpdate(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [here]);

  return (
    <AppShell
      header={{ height: 54 }}
      navbar={{ width: 220, breakpoint: 'sm', collapsed: { mobile: !isOpen } }}
      padding={{ base: 'md', md: 'xl' }}
    >
      <a className="skip" href="#main">
        Skip to content
      </a>
      <AppShell.Header>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger
            opened={isOpen}
            onClick={menu.toggle}
            hiddenFrom="sm"
            size="sm"
            aria-label="Menu"
            aria-expanded={isOpen}
          />
          <img src={logo} alt="" width={26} />
          <Text fw={700} size="lg" w={154} visibleFrom="sm">
            Ambit
          </Text>
          <Switcher />
          <Group ml="auto" gap="xs" wrap="nowrap">
            <Text visibleFrom="sm" truncate maw={240} mr={4}>
              {me.principal.displayName}
            </Text>
            <ActionIcon
              variant="default"
              size="lg"
              aria-label={isDark ? 'Use the light theme' : 'Use the dark theme'}
              onClick={toggleColorScheme}
            >
              {isDark ? <Sun size={16} /> : <Moon size={16} />}
            </ActionIcon>
            <ActionIcon
              variant="default"
              size="lg"
              aria-label="Sign out"
              title="Sign out"
              onClick={() => {
                forget();
                restart();
              }}
            >
              <LogOut size={16} />
            </ActionIcon>
          </Group>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="sm" pt="md" inert={isNarrow && !isOpen} style={{ overflowY: 'auto' }}>
        <Navigation onLeave={menu.close} />
      </AppShell.Navbar>
      <AppShell.Main id="main" ref={main} tabIndex={-1}>
        <Box maw={1200} mx="auto">
          <Boundary key={here}>
            <Pages />
          </Boundary>
        </Box>
      </AppShell.Main>
    </AppShell>
  );
}
