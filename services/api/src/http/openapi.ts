import { STATUS_CODES } from 'node:http';
import { ProblemDocument, type JsonObject } from '@ambit/contracts';
import { OpenAiError } from '@ambit/contracts/openai';
import { z } from 'zod';
import { speaksOpenAi } from '../openai/errors.ts';
import type { Route } from './route.ts';

const WORKSPACE_HEADER = {
  name: 'Ambit-Workspace',
  in: 'header',
  description: "Selects among a JWT caller's Workspaces. It grants nothing.",
  schema: { type: 'string', format: 'uuid' },
};

/** Builds the OpenAPI 3.1 document from the schemas that validate the requests. */
export function openApiDocument(routes: readonly Route[]): JsonObject {
  const schemas: JsonObject = {};

  /** Named schemas move to `components`, wherever they were met. */
  function convert(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
    const text = JSON.stringify(z.toJSONSchema(z.tuple([schema]), { io }));
    const { prefixItems, $defs } = JSON.parse(text.replaceAll('"#/$defs/', '"#/components/schemas/')) as {
      prefixItems: [z.core.JSONSchema.BaseSchema];
      $defs?: JsonObject;
    };
    Object.assign(schemas, $defs);
    return prefixItems[0];
  }

  function parameters(schema: z.ZodType | undefined, place: string): JsonObject[] {
    if (!schema) return [];
    const { properties = {}, required = [] } = convert(schema, 'input');
    return Object.entries(properties).map(([name, property]) => {
      const { description, ...rest } = property as JsonObject;
      return { name, in: place, required: required.includes(name), description, schema: rest };
    });
  }

  function operation(route: Route): JsonObject {
    const { statuses, schema, events, empty = [], refusal, mediaType = 'application/json' } = route.answer;
    const content = schema && {
      [mediaType]: { schema: convert(schema, 'output') },
      ...(events && { 'text/event-stream': { schema: convert(events, 'output') } }),
    };
    const { permission } = route.access;
    return {
      operationId: route.id,
      tags: [route.tag],
      summary: route.summary,
      description: permission && `Needs the \`${permission}\` permission.`,
      parameters: [
        ...parameters(route.params, 'path'),
        ...parameters(route.query, 'query'),
        ...parameters(route.headers, 'header'),
        { $ref: '#/components/parameters/Workspace' },
      ],
      requestBody: route.body && {
        required: true,
        content: { 'application/json': { schema: convert(route.body, 'input') } },
      },
      responses: {
        ...Object.fromEntries(
          statuses.map((status) => [
            status,
            { description: STATUS_CODES[status], ...(![204, ...empty].includes(status) && { content }) },
          ]),
        ),
        default: refusal
          ? {
              description: 'A refusal.',
              content: { ...problem, 'application/json': { schema: convert(refusal, 'output') } },
            }
          : { $ref: `#/components/responses/${speaksOpenAi(route.path) ? 'OpenAiError' : 'Problem'}` },
      },
    };
  }

  const problem = { 'application/problem+json': { schema: convert(ProblemDocument, 'output') } };
  const paths: Record<string, JsonObject> = {};
  for (const route of routes) (paths[route.path] ??= {})[route.method] = operation(route);
  const error = { 'application/json': { schema: convert(OpenAiError, 'output') } };
  return {
    openapi: '3.1.0',
    info: { title: 'Ambit', version: '1', license: { name: 'Apache-2.0', identifier: 'Apache-2.0' } },
    servers: [{ url: '/' }],
    security: [{ bearer: [] }],
    paths,
    components: {
      schemas,
      parameters: { Workspace: WORKSPACE_HEADER },
      responses: {
        Problem: { description: 'A refusal, with a stable `code`.', content: problem },
        OpenAiError: { description: "A refusal, in OpenAI's shape.", content: error },
      },
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer', description: 'An API key or a JWT.' } },
    },
  };
}
