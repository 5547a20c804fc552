import { createRequire } from 'node:module';
import supertest from 'supertest';
import { webConsole } from '../../services/api/src/console/serve.ts';

const express = createRequire(new URL('../../services/api/package.json', import.meta.url))('express');

test('an API without a build says how to make one', async () => {
  const app = express().use(
    webConsole({ oidc: [], consoleLinkFile: undefined }, `${import.meta.dirname}/no-build`),
  );
  const { status, text } = await supertest(app).get('/');
  expect({ status, text }).toEqual({ status: 503, text: expect.stringContaining('npm run build') });
});
