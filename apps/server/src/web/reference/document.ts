/** As much of OpenAPI 3.1 as a curl sample needs. */
export interface Schema {
  $ref?: string;
  format?: string;
  type?: string | string[];
  enum?: unknown[];
  minimum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
  allOf?: Schema[];
}

type Content = { content: Record<string, { schema: Schema }> };

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  /** Any one of these opens it. Each maps a scheme to its scopes. */
  security: Record<string, string[]>[];
  parameters?: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: { 200: Content };
  'x-codeSamples'?: { lang: string; label: string; source: string }[];
}

export interface ApiDocument {
  info: { title: string; description: string };
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, Omit<Operation, 'method' | 'path'>>>;
  components: { schemas: Record<string, Schema> };
}

export const JSON_TYPE = 'application/json';

/** The scheme that an operation names first, which is the API key wherever one is accepted. */
export const schemeOf = ({ security }: Operation) => Object.keys(security[0] ?? {})[0];

const nameIn = (reference: string) => reference.slice(reference.lastIndexOf('/') + 1);

export const resolve = (document: ApiDocument, schema: Schema): Schema =>
  (schema.$ref && document.components.schemas[nameIn(schema.$ref)]) || schema;

export const choicesOf = (schema: Schema) => schema.oneOf ?? schema.anyOf;
