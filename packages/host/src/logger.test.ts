import { spawnSync } from 'node:child_process';

function linesOf(script) {
  const source = `
    import { addLogContext, createLogger, withLogContext } from '${new URL('index.ts', import.meta.url).href}';
    const log = createLogger({ service: 'test', level: 'info' });
    ${script}`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', source], { encoding: 'utf8' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('each line carries the context of the call that logged it', () => {
  const lines = linesOf(`
    for (let n = 0; n < 100; n++) {
      withLogContext({ requestId: 'r' + n }, async () => {
        log.info('early', { n });
        await new Promise((resolve) => setTimeout(resolve, n % 3));
        addLogContext({ workspaceId: 'w' + n });
        log.info('late', { n });
      });
    }`);
  expect(lines).toHaveLength(200);
  for (const { n, message, requestId, workspaceId } of lines) {
    expect([requestId, workspaceId]).toEqual([`r${n}`, message === 'late' ? `w${n}` : undefined]);
  }
});

test('lines are written at exit, without an error message and despite fields that are not JSON', () => {
  const lines = linesOf(`
    log.debug('hidden');
    log.error('failed', { error: new Error('PROMPT') });
    log.info('odd', { count: 1n });
    process.exit(1);`);
  expect(lines).toMatchObject([
    { level: 'error', service: 'test', message: 'failed', error: { name: 'Error' } },
    { message: 'odd', fieldsLost: { name: 'TypeError' } },
  ]);
  expect(JSON.stringify(lines)).not.toContain('PROMPT');
});
