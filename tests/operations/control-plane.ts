import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, tether } from '@ambit/cli/postgres';
import { waitFor } from '../harness/index.ts';
import { run } from './programs.ts';

const flags = (values: object) => Object.entries(values).map(([name, value]) => `--${name}=${value}`);

/** A real kube-apiserver and etcd on loopback. There is no node, so nothing would ever be scheduled. */
export async function startControlPlane() {
  await using resources = new AsyncDisposableStack();
  const { path: dir } = resources.use(await mkdtempDisposable(join(tmpdir(), 'ambit-test-kubernetes-')));
  let output = '';
  function start(program: string, options: object) {
    const child = spawn(program, flags(options), {
      env: { PATH: process.env.PATH },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    tether(child, 'KILL');
    child.stderr.on('data', (text) => (output = (output + text).slice(-2000)));
    const closed = once(child, 'close');
    resources.defer(async () => {
      child.kill('SIGKILL');
      await closed;
    });
  }

  const [port, clientPort, peerPort] = await Promise.all([freePort(), freePort(), freePort()]);
  const [etcd, peer] = [clientPort, peerPort].map((number) => `http://127.0.0.1:${number}`);
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  await writeFile(`${dir}/signing.key`, privateKey.export({ type: 'sec1', format: 'pem' }));
  await writeFile(`${dir}/tokens.csv`, `${token},tester,1,system:masters\n`);
  start('etcd', {
    'data-dir': `${dir}/etcd`,
    'listen-client-urls': etcd,
    'advertise-client-urls': etcd,
    'listen-peer-urls': peer,
    'initial-advertise-peer-urls': peer,
    'initial-cluster': `default=${peer}`,
  });
  start('kube-apiserver', {
    'etcd-servers': etcd,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'endpoint-reconciler-type': 'none',
    'secure-port': port,
    'cert-dir': dir,
    'token-auth-file': `${dir}/tokens.csv`,
    'service-account-issuer': 'https://127.0.0.1',
    'service-account-key-file': `${dir}/signing.key`,
    'service-account-signing-key-file': `${dir}/signing.key`,
    'service-cluster-ip-range': '10.96.0.0/24',
  });

  const access = flags({
    server: `https://127.0.0.1:${port}`,
    'certificate-authority': `${dir}/apiserver.crt`,
    token,
  });
  const kubectl = (args: string[], input?: string) =>
    run(['kubectl', ...access, ...args], { input, env: { HOME: dir } });
  await waitFor(() => kubectl(['get', '--raw=/readyz']), { timeoutMs: 100_000, intervalMs: 500 }).catch(
    (cause) => {
      throw new Error(`kube-apiserver did not start:\n${output}`, { cause });
    },
  );
  return Object.assign(resources.move(), { kubectl });
}
