import { html } from 'hono/html';
import { choicesOf, nameIn, type Schema } from './document';

type Markup = ReturnType<typeof html> | string;

export const joined = (parts: Markup[], between: string) =>
  html`${parts.flatMap((part, index) => (index > 0 ? [between, part] : [part]))}`;

/** A description, in which backticks mark code. */
export const prose = (text = '') =>
  html`${text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}`;

function plainType(schema: Schema, type: string): Markup {
  if (type === 'array' && schema.items) return html`array of ${typeOf(schema.items)}`;
  if (type === 'object' && schema.additionalProperties) {
    return html`map of ${typeOf(schema.additionalProperties)}`;
  }
  return type === 'string' ? (schema.format ?? type) : type;
}

/** A type in a few words. A named shape is a link, so nothing is written out twice. */
function typeOf(schema: Schema): Markup {
  const { $ref, allOf, type = 'any' } = schema;
  if ($ref) return html`<a href="#shape-${nameIn($ref)}">${nameIn($ref)}</a>`;
  if (allOf)
    return joined(allOf.filter((part) => part.$ref ?? part.properties).map(typeOf), ' and ');
  const choices = choicesOf(schema);
  if (choices?.every((choice) => choice.properties)) return 'one of these objects';
  const parts =
    choices?.map(typeOf) ??
    schema.enum?.map((value) => JSON.stringify(value)) ??
    [type].flat().map((each) => plainType(schema, each));
  return joined(parts, ' or ');
}

function limitsOf({ minimum, maximum, maxLength, default: usual }: Schema): string[] {
  return [
    minimum !== undefined && `at least ${minimum}`,
    maximum !== undefined && `at most ${maximum}`,
    maxLength !== undefined && `up to ${maxLength} characters`,
    usual !== undefined && `${JSON.stringify(usual)} by default`,
  ].filter((limit) => limit !== false);
}

export function field(name: string, schema: Schema, isRequired: boolean): Markup {
  const facts = [typeOf(schema), ...(isRequired ? [] : ['optional']), ...limitsOf(schema)];
  const about = schema.description && html`<p>${prose(schema.description)}</p>`;
  return html`<li><b>${name}</b> <span>${joined(facts, ', ')}</span>${about}${inside(schema)}</li>`;
}

/** The fields of an object, of an array's items, or of each object that it may be. */
function inside(schema: Schema): Markup {
  const { properties = {}, required = [], items, additionalProperties } = schema;
  const fields = Object.entries(properties).map(([name, each]) =>
    field(name, each, required.includes(name)),
  );
  if (fields.length > 0) return fieldList(fields);
  const parts = choicesOf(schema) ?? schema.allOf ?? [items ?? additionalProperties];
  return html`${parts.map((part) => part && inside(part))}`;
}

export const fieldList = (fields: Markup[]) =>
  html`<ul class="fields">
    ${fields}
  </ul>`;

export const shape = (schema: Schema): Markup =>
  html`${schema.description && html`<p>${prose(schema.description)}</p>`}
  ${!schema.properties && html`<p>${typeOf(schema)}</p>`} ${inside(schema)}`;
