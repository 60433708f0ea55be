import {
  choicesOf,
  JSON_TYPE,
  resolve,
  schemeOf,
  type ApiDocument,
  type Operation,
  type Schema,
} from './document';

const EXAMPLES: Record<string, string | number> = {
  externalId: 'e-1042',
  name: 'Ada Reid',
  firstName: 'Ada',
  lastName: 'Reid',
  email: 'ada@example.com',
  courseId: 'cybershield-basics',
  moduleId: 'introduction',
  seats: 25,
};

const variable = (name: string) => `$${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;

/** A small value that fits: an object's required fields, or its first if it has none. */
function example(document: ApiDocument, given: Schema, name = ''): unknown {
  const schema = resolve(document, given);
  const [choice] = choicesOf(schema) ?? schema.allOf ?? [];
  if (name in EXAMPLES) return EXAMPLES[name];
  if (choice) return example(document, choice, name);
  if (schema.enum) return schema.enum[0];
  const { properties = {}, required = Object.keys(properties).slice(0, 1), items = {} } = schema;
  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries(
        required.map((key) => [key, example(document, properties[key] ?? {}, key)]),
      );
    case 'array':
      return [example(document, items, name)];
    case 'integer':
    case 'number':
      return schema.minimum ?? 1;
    case 'boolean':
      return true;
    default:
      return schema.format === 'date' ? '2027-03-31' : `<${name}>`;
  }
}

/** A command to paste. Credentials and ids are shell variables. */
export function curlSample(document: ApiDocument, operation: Operation, baseUrl: string): string {
  const { method, parameters = [], requestBody, responses } = operation;
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name: string) =>
    String(EXAMPLES[name] ?? variable(name)),
  );
  const query = parameters
    .filter((parameter) => parameter.in === 'query' && parameter.required)
    .map(({ name, schema }) => `${name}=${String(example(document, schema, name))}`)
    .join('&');
  const scheme = schemeOf(operation);
  const credential =
    scheme === 'session'
      ? 'Cookie: $SESSION_COOKIE'
      : scheme &&
        `Authorization: Bearer ${variable(scheme === 'apiKey' ? 'cybershieldApiKey' : scheme)}`;
  const [type, body] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}"${baseUrl}${path}${query && `?${query}`}"`,
    credential && `-H "${credential}"`,
    type && `-H "Content-Type: ${type}"`,
    body &&
      (type === JSON_TYPE
        ? `-d '${JSON.stringify(example(document, body.schema))}'`
        : '--data-binary "@$FILE"'),
    !responses[200].content[JSON_TYPE] && '--remote-name --remote-header-name',
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}
