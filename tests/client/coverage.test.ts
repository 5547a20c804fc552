import { AmbitClient } from '@ambit/client';
import { ROUTES } from '../../services/api/src/routes.ts';

/** These speak another product's protocol, and have that product's clients. */
const FOREIGN = /^\/(mcp|v1\/(responses|conversations|models|chat))\b/;

function methodsOf(object: object): string[] {
  const prototype = Object.getPrototypeOf(object);
  if (prototype === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(prototype).filter((name) => name !== 'constructor');
  return [...own, ...methodsOf(prototype)];
}

/** Calls every method of the client, and of whatever it holds or hands out. */
async function callAll(object: any): Promise<void> {
  for (const name of methodsOf(object)) {
    const result = object[name]('{}', '{}');
    if (result instanceof Promise) await result;
    else if (result[Symbol.asyncIterator]) await result.next().catch(() => {});
    else if (typeof result === 'object') await callAll(result);
  }
  if (object instanceof AmbitClient) for (const part of Object.values(object)) await callAll(part);
}

test("the client's methods and the native routes are the same set", async () => {
  const called = new Set<string>();
  const fetch = async (url, { method }) => {
    called.add(`${method} ${decodeURI(new URL(url).pathname)}`);
    return new Response(null, { status: 204 });
  };
  await callAll(new AmbitClient({ url: 'http://127.0.0.1', apiKey: 'key', fetch }));

  const routes = ROUTES.filter(({ path }) => !FOREIGN.test(path)).map(
    ({ method, path }) => `${method.toUpperCase()} ${path.replaceAll(/\{\w+\}/g, '{}')}`,
  );
  expect([...called].sort()).toEqual(routes.sort());
});
