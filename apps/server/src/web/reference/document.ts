/** As much of OpenAPI 3.1 as our own document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  format?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema;
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
  allOf?: Schema[];
  'x-status'?: Record<string, number>;
}

type Content = { content: Record<string, { schema: Schema }> };

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  summary: string;
  /** Any one of these opens it. Each maps a scheme to its scopes. */
  security: Record<string, string[]>[];
  parameters?: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: { 200: Content };
}

export interface ApiDocument {
  info: { title: string; description: string };
  paths: Record<string, Record<string, Omit<Operation, 'method' | 'path'>>>;
  components: {
    schemas: Record<string, Schema>;
    securitySchemes: Record<string, { description: string }>;
  };
}

export const JSON_TYPE = 'application/json';

export const operationsOf = ({ paths }: ApiDocument): Operation[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, rest]) => ({
      ...rest,
      path,
      method: method.toUpperCase(),
    })),
  );

/** The scheme that an operation names first, which is the API key wherever one is accepted. */
export const schemeOf = ({ security }: Operation) => Object.keys(security[0] ?? {})[0];

export const nameIn = (reference: string) => reference.slice(reference.lastIndexOf('/') + 1);

export const resolve = (document: ApiDocument, schema: Schema): Schema =>
  (schema.$ref && document.components.schemas[nameIn(schema.$ref)]) || schema;

export const choicesOf = (schema: Schema) => schema.oneOf ?? schema.anyOf;
