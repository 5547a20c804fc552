import { Router } from 'express';
import { VIEWER_FILES, viewerDir } from './viewer.ts';

export const REFERENCE_PATH = '/docs';

/** The browser itself refuses any request to another origin. */
const POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Ambit API</title>
  <link rel="icon" href="data:," />
  <link rel="stylesheet" href="${REFERENCE_PATH}/swagger-ui.css" />
  <main id="reference"></main>
  <script src="${REFERENCE_PATH}/swagger-ui-bundle.js"></script>
  <script src="${REFERENCE_PATH}/start.js"></script>
</html>
`;

const VIEWER_SETTINGS = { url: '/openapi.json', dom_id: '#reference', deepLinking: true, validatorUrl: null };

/** Swagger UI on the OpenAPI document. Like the document, it needs no credential. */
export function referencePage(): Router {
  const router = Router();
  router.get('/', (_request, response) =>
    response.set('content-security-policy', POLICY).type('html').send(PAGE),
  );
  router.get('/start.js', (_request, response) =>
    response.type('js').send(`SwaggerUIBundle(${JSON.stringify(VIEWER_SETTINGS)});`),
  );
  for (const file of VIEWER_FILES) {
    router.get(`/${file}`, (_request, response) =>
      response.sendFile(file, { root: viewerDir(), acceptRanges: false }),
    );
  }
  return router;
}
