import fc from 'fast-check';
import { fromSchema, type Style } from './from-schema';
import { damager, oddValue, RawJson, spoiler, toJson } from './odd-values';
import type { Operation, Schema } from './operations';

export interface Call {
  method: string;
  /** The path and query. */
  target: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** What the body says, where its encoding hides that. */
  says?: string;
}

type Fields = Record<string, unknown>;
interface Parts {
  path: Fields;
  query: Fields;
  body?: unknown;
}

const asText = (value: unknown) => (typeof value === 'string' ? value : toJson(value));

/** A lone surrogate goes as the bytes that a careless client would send, which are not UTF-8. */
const escaped = (value: unknown) =>
  asText(value)
    .slice(0, 1500)
    .replace(/[^\w-]/gu, (each) => (/\p{Cs}/u.test(each) ? '%ED%A0%80' : encodeURIComponent(each)));

export const formOf = (fields: Fields): string =>
  Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(value)}`)
    .join('&');

function callOf({ method, path }: Operation, parts: Parts): Call {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => escaped(parts.path[name]));
  const { body } = parts;
  return {
    method,
    target: `${filled}?${formOf(parts.query)}`,
    headers: { 'Content-Type': 'application/json' },
    body: body === undefined || body instanceof Uint8Array ? body : toJson(body),
  };
}

const partsOf = (form: Schema, style: Style) =>
  fc.noBias(fromSchema(form, style) as fc.Arbitrary<Parts>);

export const validCalls = (operation: Operation, style: Style, forms = operation.forms) =>
  fc.oneof(...forms.map((form) => partsOf(form, style))).map((parts) => callOf(operation, parts));

// prettier-ignore
const oddHeader = fc.constantFrom<Record<string, string>>(
  ...['text/plain', 'multipart/form-data', 'application/x-www-form-urlencoded', 'application/json; charset=utf-16', ''].map((type) => ({ 'Content-Type': type })),
  { 'Content-Encoding': 'gzip' }, { Origin: 'null' }, { Origin: '%' }, { Referer: '%' }, { Cookie: 'cybershield.session_token=%; =;;' },
  { Authorization: 'Bearer a.b' }, { Authorization: 'Bearer \xff' }, { 'User-Agent': '\xff'.repeat(999) }, { Accept: ';q=x' }, { 'Accept-Encoding': ';q=,*' },
  { Range: 'bytes=9-1,-' }, { Range: 'bytes=99999999999-' }, { 'If-None-Match': '"' }, { 'If-Match': '"x"' }, { 'If-Modified-Since': 'x' }, { 'X-Forwarded-For': ',[' },
);

/** Calls that are right but for one thing: a field, the whole body, the escaping or a header. */
export function malformedCalls(operation: Operation, style: Style): fc.Arbitrary<Call> {
  const sound = fc.oneof(
    ...operation.forms.flatMap((form) => [
      partsOf(form, style),
      ...Object.keys({
        ...form.properties?.query?.properties,
        ...form.properties?.body?.properties,
      }).map((insistsOn) => partsOf(form, { ...style, insistsOn })),
    ]),
  );
  const inField = fc.tuple(sound, spoiler, fc.nat()).map(([parts, spoil, choice]) => {
    const filled = (['path', 'query', 'body'] as const).filter(
      (place) => toJson(parts[place] ?? {}) !== '{}' && !(parts[place] instanceof Uint8Array),
    );
    const place = filled[choice % filled.length];
    return callOf(operation, place ? { ...parts, [place]: spoil(parts[place] as Fields) } : parts);
  });
  const calls = sound.map((parts) => callOf(operation, parts));
  const changed = <Change>(by: fc.Arbitrary<Change>, how: (call: Call, by: Change) => object) =>
    fc.tuple(calls, by).map(([call, change]) => ({ ...call, ...how(call, change) }));
  const wholeBody = fc.oneof(oddValue, fc.constant(new RawJson('')));
  const inBody = [
    changed(damager, ({ body = '{}' }, damage) => ({ body: damage(body) })),
    changed(wholeBody, (_, body) => ({ body: toJson(body) })),
  ];
  return fc.noBias(
    fc.oneof(
      { weight: 8, arbitrary: inField },
      changed(oddHeader, (_, headers) => ({ headers })),
      changed(
        fc.constantFrom('&%', '&%zz=%', '&page=1&page=2', '&__proto__=x', '&search[]=x', '&=&'),
        ({ target }, more) => ({ target: target + more }),
      ),
      ...(operation.method === 'GET' ? [] : inBody),
    ),
  );
}
