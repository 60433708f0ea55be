import { within, type Term, type Terms } from './terms';

interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
}

type Content = { content?: Record<string, { schema: Schema }>; required?: boolean };

interface Operation {
  operationId: string;
  security?: object[];
  parameters?: { in: string; name: string; required?: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  webhooks?: Record<string, { post: Operation }>;
  components?: { schemas?: Record<string, Schema> };
}

const LIMIT = /^((exclusive)?(min|max)(imum|length|items)|pattern|format)$/i;

/** What tells one object in a union from the others, such as `type=open`. */
function labelOf({ properties = {} }: Schema): string {
  const tag = Object.entries(properties).find(([, each]) => each.enum?.length === 1);
  return tag ? `${tag[0]}=${String(tag[1].enum?.[0])}` : `with ${Object.keys(properties)[0]}`;
}

function termOf(variants: Schema[], given: boolean, required?: boolean): Term {
  const solid = variants.filter(({ type }) => type !== 'null');
  const limits = solid.flatMap((each) => Object.entries(each).filter(([name]) => LIMIT.test(name)));
  const types = [...new Set(variants.flatMap(({ type }) => type ?? []))].sort();
  const isListed = solid.length > 0 && solid.every((each) => each.enum);
  return {
    ...(given && { given }),
    ...(required && { required }),
    ...(types.length > 0 && { types }),
    ...(isListed && { values: solid.flatMap((each) => each.enum) }),
    ...(given && limits.length > 0 && { limits: Object.fromEntries(limits) }),
  };
}

/** Every operation, webhook, parameter and field. References are followed, so naming a schema changes nothing. */
export function apiTerms({ paths, webhooks = {}, components }: ApiDocument): Terms {
  const terms: Terms = new Map();

  function variantsOf(schema: Schema): Schema[] {
    const target = schema.$ref && components?.schemas?.[schema.$ref.split('/').at(-1) ?? ''];
    if (target) return variantsOf(target);
    if (!schema.allOf) return (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ?? [schema];
    const merge = (all: Schema, each: Schema): Schema => ({
      ...all,
      ...each,
      properties: { ...all.properties, ...each.properties },
      required: [...(all.required ?? []), ...(each.required ?? [])],
    });
    return [schema.allOf.flatMap(variantsOf).reduce(merge)];
  }

  function add(
    key: string,
    schema: Schema,
    given: boolean,
    required?: boolean,
    above: Schema[] = [],
  ) {
    if (above.includes(schema)) return;
    const variants = variantsOf(schema);
    terms.set(key, termOf(variants, given, required));
    const isUnion = variants.filter(({ properties }) => properties).length > 1;
    for (const variant of variants) {
      const own = isUnion && variant.properties ? within(key, labelOf(variant)) : key;
      if (own !== key) terms.set(own, {});
      const { properties, items, additionalProperties: rest } = variant;
      const children = {
        ...properties,
        ...(items && { '[]': items }),
        ...(typeof rest === 'object' && { '*': rest }),
      };
      for (const [name, child] of Object.entries(children)) {
        add(within(own, name), child, given, variant.required?.includes(name), [...above, schema]);
      }
    }
  }

  function addContent(key: string, { content = {}, required }: Content, given: boolean) {
    for (const [type, { schema }] of Object.entries(content)) {
      const isJson = type === 'application/json';
      add(isJson ? key : `${key} as ${type}`, schema, given, isJson && required);
    }
  }

  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      const key = `${method.toUpperCase()} ${path}`;
      const credentials = operation.security?.flatMap((each) => Object.keys(each)) ?? [];
      terms.set(key, { values: [operation.operationId] });
      terms.set(within(key, 'credential'), {
        given: true,
        ...(credentials.length > 0 && { values: credentials }),
      });
      for (const { in: place, name, schema, required } of operation.parameters ?? []) {
        add(within(key, `${place} ${name}`), schema, true, required);
      }
      addContent(within(key, 'body'), operation.requestBody ?? {}, true);
      for (const [status, reply] of Object.entries(operation.responses)) {
        // Every operation fails in the one shape, which is recorded once.
        addContent(status === 'default' ? 'Error reply' : within(key, status), reply, false);
      }
    }
  }
  for (const [type, { post }] of Object.entries(webhooks)) {
    addContent(`Webhook ${type}`, post.requestBody ?? {}, false);
  }
  return terms;
}
