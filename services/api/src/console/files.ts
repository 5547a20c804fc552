import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RequestHandler } from 'express';

const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' } as const;

/** The source and the bundle lie at different depths below the package root. */
export function buildDir(from = import.meta.dirname): string {
  const isRoot = existsSync(join(from, 'bin', 'ambit.js')) || dirname(from) === from;
  return isRoot ? join(from, 'dist', 'console') : buildDir(dirname(from));
}

/** The build compresses every asset, and puts a hash of its content in its name. */
export function assets(dir: string): RequestHandler<{ name: string }> {
  return (request, response, next) => {
    const { name } = request.params;
    const accepted = (['br', 'gzip'] as const).find((one) => request.acceptsEncodings(one));
    const headers = { vary: 'accept-encoding', ...(accepted && { 'content-encoding': accepted }) };
    response
      .type(name.slice(name.lastIndexOf('.') + 1).replaceAll(/\W/g, '') || 'bin')
      .sendFile(
        name + SUFFIXES[accepted ?? 'identity'],
        { root: join(dir, 'assets'), immutable: true, maxAge: '1y', acceptRanges: false, headers },
        (error) => error && !response.headersSent && next('router'),
      );
  };
}
