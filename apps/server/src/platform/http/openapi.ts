import { OpenAPIRegistry, OpenApiGeneratorV31 } from '@asteasolutions/zod-to-openapi';
import { z } from 'zod';
import { errorCodeSchema } from './api-error';
import { errorSchema } from './error-reply';
import { MAX_BODY_BYTES } from './input';
import type { Route } from './route';

interface Extras {
  /** Each holds the ids of its operations. */
  tags?: { name: string; description: string; operations: string[] }[];
  /** The body of each webhook: an object with a literal `type`. */
  events?: z.ZodUnion<readonly z.ZodObject[]>;
}

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description }) as const;

const SCHEMES = {
  apiKey: bearer("An organisation's secret key. Use it only from a server."),
  learnerToken: bearer("A short-lived token that opens one member's learning and certificates."),
  ltiPass: bearer('Given to the page that an LTI launch opens, for one part in one activity.'),
  scormPackage: bearer('Inside a SCORM package. It works only from the origin of its LMS.'),
  session: {
    type: 'apiKey',
    in: 'cookie',
    name: '__Host-cybershield.session_token',
    description: 'Set by signing in, for pages on this server only. Over HTTP it has no prefix.',
  },
} as const;

const WEBHOOKS = {
  name: 'Webhooks',
  description:
    'Each is a JSON POST to your address, signed as Standard Webhooks describes. One may come twice, or out of order.',
};

const SIGNATURE_HEADERS = z.object({
  'webhook-id': z.string().describe('The same each time that one message is sent.'),
  'webhook-timestamp': z.string().describe('When it was signed, in seconds since 1970.'),
  'webhook-signature': z.string().describe('One or more of `v1,<signature>`, with spaces between.'),
});

const json = (schema: z.ZodType) => ({ 'application/json': { schema } });

const bytes = (type: string) => ({
  [type]: { schema: { type: 'string', format: 'binary' } as const },
});

const securityOf = ({ scheme, scope }: Route['access']) => [
  ...(scope ? [{ apiKey: [scope] }] : []),
  ...(scheme && scheme !== 'apiKey' ? [{ [scheme]: [] }] : []),
];

/** A schema with no name takes its operation's, so that a generated client has a type for it. */
const named = (schema: z.ZodType, operationId: string, suffix: string) =>
  schema.meta()?.id
    ? schema
    : schema.meta({
        ...schema.meta(),
        id: operationId.replace(/^./, (first) => first.toUpperCase()) + suffix,
      });

function registerRoute(registry: OpenAPIRegistry, route: Route, tags: Extras['tags']) {
  const { method, path, access, params, query, body, file, docs } = route;
  if (!docs) return;
  const { id, reply } = docs;
  const [summary = '', ...more] = docs.summary.split('. ');
  if (access.scope) more.push(`An API key needs the scope \`${access.scope}\``);
  registry.registerPath({
    method,
    path,
    operationId: id,
    // Only a description is Markdown.
    summary: summary.replaceAll('`', ''),
    ...(more.length > 0 && { description: `${more.join('. ')}.` }),
    ...(tags && { tags: tags.filter((tag) => tag.operations.includes(id)).map((tag) => tag.name) }),
    security: securityOf(access),
    request: {
      params,
      query,
      ...(body && { body: { required: true, content: json(named(body, id, 'Request')) } }),
      ...(file && { body: { required: true, content: bytes('application/octet-stream') } }),
    },
    responses: {
      200: {
        description: 'Success.',
        content: typeof reply === 'string' ? bytes(reply) : json(named(reply, id, 'Reply')),
      },
      default: { description: 'A refusal or a failure.', content: json(errorSchema) },
    },
  });
}

function registerEvent(registry: OpenAPIRegistry, event: z.ZodObject) {
  const type = (event.shape.type as z.ZodLiteral<string>).value;
  registry.registerWebhook({
    method: 'post',
    path: type,
    operationId: `on${event.meta()?.id}`,
    summary: type,
    description: event.description,
    tags: [WEBHOOKS.name],
    security: [],
    request: { headers: SIGNATURE_HEADERS, body: { required: true, content: json(event) } },
    responses: { '2XX': { description: 'Received. After any other answer it is sent again.' } },
  });
}

/** Describes the routes given, with only the schemas and credentials that they use. */
export function openApiDocument(routes: Route[], { tags, events }: Extras = {}): object {
  const registry = new OpenAPIRegistry();
  const used = routes.flatMap(({ access }) => securityOf(access).flatMap(Object.keys));
  for (const [name, scheme] of Object.entries(SCHEMES)) {
    if (used.includes(name)) registry.registerComponent('securitySchemes', name, scheme);
  }
  for (const route of routes) registerRoute(registry, route, tags);
  for (const event of events?.options ?? []) registerEvent(registry, event);

  const unreferenced = [errorCodeSchema, ...(events ? [events] : [])];
  return new OpenApiGeneratorV31([
    ...registry.definitions,
    ...unreferenced.map((schema) => ({ type: 'schema' as const, schema })),
  ]).generateDocument({
    openapi: '3.1.0',
    info: {
      title: 'CyberShield API',
      version: '1',
      description: `Bodies are JSON in UTF-8, of at most ${MAX_BODY_BYTES} bytes. Success is always 200.`,
    },
    tags: tags && [...tags, WEBHOOKS].map(({ name, description }) => ({ name, description })),
  });
}
