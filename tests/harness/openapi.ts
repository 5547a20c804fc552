import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Ajv2020 } from 'ajv/dist/2020.js';

export interface Answer {
  status: number;
  /** The media type. */
  type: string;
  values(): unknown[];
}

/** Builds the document once for the whole run, so that no test file loads the API's code for it. */
export async function publishDocument(): Promise<{ remove(): void }> {
  const { openApiDocument } = await import('../../services/api/src/http/openapi.ts');
  const { ROUTES } = await import('../../services/api/src/routes.ts');
  const dir = mkdtempDisposableSync(join(tmpdir(), 'ambit-test-'));
  process.env.AMBIT_TEST_OPENAPI = join(dir.path, 'openapi.json');
  writeFileSync(process.env.AMBIT_TEST_OPENAPI, JSON.stringify(openApiDocument(ROUTES)));
  return dir;
}

let loaded: { document: any; ajv: Ajv2020; paths: [string, RegExp][] } | undefined;

function load(): NonNullable<typeof loaded> {
  const require = createRequire(import.meta.url);
  const document = JSON.parse(readFileSync(process.env.AMBIT_TEST_OPENAPI!, 'utf8'));
  const options = { strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } };
  const ajv = new (require('ajv/dist/2020.js').Ajv2020)(options);
  require('ajv-formats')(ajv).addSchema(document, 'api');
  const paths = Object.keys(document.paths).map((path): [string, RegExp] => [
    path,
    new RegExp(`^${path.replaceAll(/\{\w+\}/g, '[^/]+')}/?$`, 'i'),
  ]);
  return { document, ajv, paths };
}

const escaped = (step: string): string => encodeURIComponent(step.replaceAll('/', '~1'));

/** Throws unless the document describes this answer. Ajv compiles each schema when it is first needed. */
export function checkAnswer(method: string, url: string, answer: Answer): void {
  const { document, ajv, paths } = (loaded ??= load());
  const { status, type } = answer;
  const { pathname } = new URL(url);
  const fail = (fault: string): never => {
    throw new Error(
      `${method.toUpperCase()} ${pathname} answered ${status}, against the OpenAPI document: ${fault}`,
    );
  };
  const [path] =
    paths.find(([each, pattern]) => pattern.test(pathname) && document.paths[each][method]) ?? [];
  // Node refuses an oversized head before the API sees it.
  if (status === 431 || (path === undefined && type !== 'application/problem+json')) return;

  let pointer = '#/components/responses/Problem';
  let described = document.components.responses.Problem;
  if (path !== undefined) {
    const { responses } = document.paths[path][method];
    const key = status in responses || status < 400 ? String(status) : 'default';
    const { $ref } = responses[key] ?? fail('the status is not listed');
    pointer = $ref ?? `#/paths/${escaped(path)}/${method}/responses/${key}`;
    described = $ref ? document.components.responses[$ref.split('/').at(-1)] : responses[key];
  }
  if (!described.content && type === '') return;
  if (!described.content?.[type]) fail(`${type || 'an empty body'} is not listed`);
  const validate = ajv.getSchema(`api${pointer}/content/${escaped(type)}/schema`)!;
  for (const value of answer.values()) if (!validate(value)) fail(JSON.stringify(validate.errors));
}
