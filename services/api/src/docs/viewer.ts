import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const VIEWER_PACKAGE = 'swagger-ui-dist';
export const VIEWER_FILES = ['swagger-ui.css', 'swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt'];

/** The bundle has these files beside it, so that an install does not carry the rest of their package. */
export function viewerDir(): string {
  const bundled = join(import.meta.dirname, VIEWER_PACKAGE);
  if (existsSync(bundled)) return bundled;
  return dirname(createRequire(import.meta.url).resolve(`${VIEWER_PACKAGE}/package.json`));
}
