import fc from 'fast-check';
import { oddDate, oddText } from './odd-values';
import { namesIn, type Schema } from './operations';

export interface Style {
  /** Values that the server will take for a field of this name, which a schema cannot say. */
  known(name: string): unknown[] | undefined;
  /** Strays to the edges of what the schema allows. */
  isWild?: boolean;
  /** An optional field that must be there. */
  insistsOn?: string;
}

function text({ format, maxLength }: Schema, { isWild }: Style): fc.Arbitrary<string> {
  if (format === 'date') return oddDate;
  if (format === 'date-time') return oddDate.map((day) => `${day}T23:59:59.999-12:00`);
  if (!isWild) return fc.constantFrom('Finance', 'Ada Reid');
  return oddText.map((each) => each.slice(0, maxLength));
}

function number(schema: Schema, { isWild }: Style, isWhole: boolean): fc.Arbitrary<number> {
  const { exclusiveMinimum = -1, minimum: min = exclusiveMinimum + 1 } = schema;
  const { maximum: max = Number.MAX_SAFE_INTEGER } = schema;
  if (!isWild) return fc.integer({ min, max: Math.min(max, min + 2) });
  const between = isWhole ? fc.nat().map((n) => min + (n % (max - min))) : fc.double({ min, max });
  return fc.oneof(fc.constantFrom(min, max), between);
}

function object({ properties = {}, required = [] }: Schema, style: Style) {
  const fields = Object.entries(properties).map(([name, schema]) => {
    const value = fromSchema(schema, style, name);
    const isNeeded =
      required.includes(name) || [name, ...namesIn(schema)].includes(style.insistsOn ?? '');
    // Mostly left out, or one filter would hide whatever the others find.
    const absent = { weight: style.insistsOn ? 20 : 2, arbitrary: fc.constant(undefined) };
    return [name, isNeeded ? value : fc.oneof(absent, value)] as const;
  });
  return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
}

function ofType(type: string | undefined, schema: Schema, style: Style, name: string) {
  const { items = {}, minItems = 1, maxItems = 3 } = schema;
  if (type === 'object') return object(schema, style);
  if (type === 'boolean') return fc.boolean();
  if (type === 'null') return fc.constant(null);
  if (type === 'integer' || type === 'number') return number(schema, style, type === 'integer');
  if (type !== 'array') return text(schema, style);
  const lengths = style.isWild
    ? { minLength: schema.minItems, maxLength: maxItems }
    : { minLength: minItems, maxLength: minItems + 1 };
  return fc.array(fromSchema(items, style, name.replace(/s$/, '')), lengths);
}

/** Values of the types, lengths and ranges that a JSON Schema gives. */
export function fromSchema(schema: Schema, style: Style, name = ''): fc.Arbitrary<unknown> {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const choices = schema.oneOf ?? schema.anyOf;
  const types = [schema.type].flat().filter((type) => style.isWild || type !== 'null');
  const any = choices
    ? fc.oneof(...choices.map((choice) => fromSchema(choice, style, name)))
    : fc.oneof(...types.map((type) => ofType(type, schema, style, name)));
  const known = style.known(name);
  if (!known || (name === 'body' && schema.format !== 'binary')) return any;
  const fitting = fc.constantFrom(...known);
  return style.isWild ? fc.oneof({ weight: 2, arbitrary: fitting }, any) : fitting;
}
