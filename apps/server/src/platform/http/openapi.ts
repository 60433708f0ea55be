import { OpenAPIRegistry, OpenApiGeneratorV31 } from '@asteasolutions/zod-to-openapi';
import type { z } from 'zod';
import { errorSchema } from './error-reply';
import { MAX_BODY_BYTES } from './input';
import type { Route } from './route';

const json = (schema: z.ZodType) => ({ 'application/json': { schema } });

const bytes = (type: string) => ({
  [type]: { schema: { type: 'string', format: 'binary' } as const },
});

const securityOf = ({ scheme, scope }: Route['access']) => [
  ...(scope ? [{ apiKey: [scope] }] : []),
  ...(scheme && scheme !== 'apiKey' ? [{ [scheme]: [] }] : []),
];

/** `schemas` are the shapes that no route takes or gives. */
export function openApiDocument(routes: Route[], schemas: z.ZodType[]): object {
  const registry = new OpenAPIRegistry();
  const bearer = (name: string, description: string) =>
    registry.registerComponent('securitySchemes', name, {
      type: 'http',
      scheme: 'bearer',
      description,
    });
  bearer('apiKey', "An organisation's secret key. Use it only from a server.");
  bearer('learnerToken', "A short-lived token that opens one member's learning and certificates.");
  bearer('ltiPass', 'Given to the page that an LTI launch opens, for one part in one activity.');
  bearer('scormPackage', 'Inside a SCORM package. It works only from the origin of its LMS.');
  registry.registerComponent('securitySchemes', 'session', {
    type: 'apiKey',
    in: 'cookie',
    name: '__Host-cybershield.session_token',
    description: 'Set by signing in, for pages on this server only. Over HTTP it has no prefix.',
  });

  for (const { method, path, access, params, query, body, file, docs } of routes) {
    if (!docs) continue;
    const { id, summary, reply } = docs;
    registry.registerPath({
      method,
      path,
      operationId: id,
      summary,
      security: securityOf(access),
      request: {
        params,
        query,
        ...(body && { body: { required: true, content: json(body) } }),
        ...(file && { body: { required: true, content: bytes('application/octet-stream') } }),
      },
      responses: {
        200: {
          description: 'Success.',
          content: typeof reply === 'string' ? bytes(reply) : json(reply),
        },
        default: { description: 'A refusal or a failure.', content: json(errorSchema) },
      },
    });
  }

  return new OpenApiGeneratorV31([
    ...registry.definitions,
    ...schemas.map((schema) => ({ type: 'schema' as const, schema })),
  ]).generateDocument({
    openapi: '3.1.0',
    info: {
      title: 'CyberShield API',
      version: '1',
      description: `Bodies are JSON in UTF-8, of at most ${MAX_BODY_BYTES} bytes.`,
    },
  });
}
