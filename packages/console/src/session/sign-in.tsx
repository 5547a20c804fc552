import { Button, Center, Divider, Paper, Stack, Text, TextInput, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Failure } from '../layout/states.tsx';
import { pageSettings } from '../page-settings.ts';
import logo from '../shell/logo.svg';
import { PENDING_ISSUER } from './arrive.ts';
import { forget, signInWithKey } from './credentials.ts';

async function signInAt(issuer: string): Promise<void> {
  forget();
  sessionStorage.setItem(PENDING_ISSUER, issuer);
  await (await import('./oidc.ts')).beginSignIn(issuer);
}

export default function SignIn({ failure }: { failure: Error | null }): ReactNode {
  const [key, setKey] = useState('');
  const [ownFailure, setFailure] = useState<Error>();
  const { issuers } = pageSettings;
  return (
    <Center component="main" mih="100vh" p="md">
      <title>Sign in · Ambit</title>
      <Paper w={400} p="xl" shadow="sm">
        <Stack
          component="form"
          onSubmit={(event) => {
            event.preventDefault();
            signInWithKey(key.trim()).then(() => location.reload(), setFailure);
          }}
        >
          <img src={logo} alt="" width={40} />
          <div>
            <Title>Sign in to Ambit</Title>
            <Text c="dimmed">Watch Runs and approve tool calls.</Text>
          </div>
          <Failure title="You are not signed in" error={ownFailure ?? failure} />
          {issuers.map(({ issuer, label }) => (
            <Button key={issuer} onClick={() => void signInAt(issuer).catch(setFailure)}>
              Continue with {label ?? new URL(issuer).host}
            </Button>
          ))}
          {issuers.length > 0 && <Divider label="or" />}
          <TextInput
            label="API key"
            description="It stays in this tab, until you close it."
            type="password"
            autoComplete="off"
            required
            withAsterisk={false}
            value={key}
            onChange={(event) => setKey(event.target.value)}
          />
          <Button type="submit" variant={issuers.length > 0 ? 'default' : 'filled'}>
            Sign in
          </Button>
        </Stack>
      </Paper>
    </Center>
  );
}
