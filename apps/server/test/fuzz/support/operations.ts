import { productRoutes } from '../../../src/app/routes';
import { openApiDocument } from '../../../src/platform/http/openapi';

export interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxLength?: number;
  format?: string;
}

interface Entry {
  operationId: string;
  security: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

interface Document {
  paths: Record<string, Record<string, Entry>>;
  components: { schemas: Record<string, Schema> };
}

export interface Operation {
  id: string;
  method: string;
  path: string;
  /** Empty where anyone may call. */
  schemes: string[];
  /** Each is a schema of `{ path, query, body }`. A body that has several forms gives several. */
  forms: Schema[];
}

function parametersIn(place: string, { parameters = [] }: Entry): Schema {
  const own = parameters.filter((each) => each.in === place);
  return {
    type: 'object',
    properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
    required: own.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** Every operation, public or internal. */
export function readOperations(): Operation[] {
  const document = openApiDocument(productRoutes().routes) as Document;
  const inline = <Part>(part: Part): Part =>
    JSON.parse(JSON.stringify(part), (_, value) =>
      value?.$ref ? inline(document.components.schemas[value.$ref.split('/').at(-1)]) : value,
    );

  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, entry]) => {
      const [content] = Object.values(inline(entry.requestBody?.content ?? {}));
      const bodies = content?.schema.oneOf ?? [content?.schema];
      const address = inline({
        path: parametersIn('path', entry),
        query: parametersIn('query', entry),
      });
      return {
        ...{ id: entry.operationId, method: method.toUpperCase(), path },
        schemes: entry.security.flatMap(Object.keys),
        forms: bodies.map((body) => ({
          type: 'object',
          properties: { ...address, ...(body && { body }) },
          required: ['path', 'query', 'body'],
        })),
      };
    }),
  );
}

/** The name of every field, at any depth. */
export const namesIn = ({ properties = {}, items, oneOf = [], anyOf = [] }: Schema): string[] => [
  ...Object.keys(properties),
  ...[...Object.values(properties), ...(items ? [items] : []), ...oneOf, ...anyOf].flatMap(namesIn),
];
