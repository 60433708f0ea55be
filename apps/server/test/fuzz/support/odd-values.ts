import fc from 'fast-check';

/** JSON that `JSON.stringify` cannot write. */
export class RawJson {
  constructor(readonly text: string) {}
}

export function toJson(value: unknown): string {
  if (value instanceof RawJson) return value.text;
  if (Array.isArray(value)) return `[${value.map(toJson).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  const fields = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{${fields.map(([name, each]) => `${JSON.stringify(name)}:${toJson(each)}`).join()}}`;
}

// prettier-ignore
export const oddDate = fc.constantFrom(
  '0000-01-01', '0001-01-01', '0099-12-31', '1752-09-03', '1900-02-28', '1969-12-31', '1970-01-01',
  '2024-02-29', '2038-01-19', '2999-12-31', '9999-12-31',
);

// No host here is an IP address, or could resolve.
// prettier-ignore
const oddUrl = fc.constantFrom(
  'https://', 'https://a b.invalid', 'https://user:pass@odd.invalid', 'https://odd.invalid:99999',
  'https://odd.invalid/%', 'https://odd.invalid/\ud800', 'https://%zz:%zz@odd.invalid/', 'https://xn--.invalid',
  'https://bücher.invalid/ü?ü#ü', 'https://*.invalid', 'https://a;b.invalid', 'https://odd.invalid/\r\nX: y',
  'https://odd.invalid.', 'HTTPS://ODD.INVALID', 'http://odd.invalid', '//odd.invalid', '/\\odd.invalid',
  'javascript:alert(1)', 'data:text/plain,x', 'mailto:a@odd.invalid', `https://${'a'.repeat(300)}.invalid`,
);

// prettier-ignore
const AWKWARD = [
  '', ' ', '\0', 'a\0b', '\ud800', 'Ada \udfff', '\r\nX-Odd: 1', '\t', '\u2028', '\ufeff', '\u202eAda', '\u200b\u200b',
  '\u0301\u0301', `Z${'\u0301'.repeat(90)}`, '\ufdfd'.repeat(90), 'W'.repeat(100), '👩‍👩‍👧', '\u{10ffff}', '\uffff', 'İß', 'مرحبا abc', '山田', 'क्षि',
  '%', '%00', '%ff', '_', '\\', '"', "'", "' or 1=1 --", '*', '[', '(', '$&', '${x}', '{{x}}', '=1+1', '</script><b>', '.', '..', '../..', 'a/b',
  '__proto__', 'constructor', 'toString', 'null', 'undefined', 'NaN', 'Infinity', 'true', '0', '-1', '1.5', '1e400', '0x10',
  '9007199254740991', '99999999999999999999', '2025-02-30', '2025-13-01', '+275760-09-13', '2025-01-01T24:00:00Z',
  '2025-06-30T23:59:60Z', '2025-01-01T00:00:00+23:59', '@', 'a@b', 'a@b@c.invalid', '"a,b"@odd.invalid', 'é@ü.invalid', '+01:00', 'Etc/GMT+12',
];

export const oddText = fc.oneof(
  { weight: 10, arbitrary: fc.constantFrom(...AWKWARD) },
  { weight: 2, arbitrary: fc.string({ unit: 'binary' }) },
  { weight: 2, arbitrary: fc.string({ unit: 'grapheme', size: 'medium' }) },
  fc.string(),
  fc.constantFrom('a', ' ', 'a ', 'a.', 'a-', '%', 'é').map((unit) => unit.repeat(1500)),
  oddDate,
  oddUrl,
);

// prettier-ignore
const oddNumber = fc.constantFrom(
  0, -1, 0.5, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 2 ** 53, -(2 ** 53), 2 ** 63, 1e21, 1e308, 5e-324,
);

const rawJson = fc
  .constantFrom(
    ...['1e999', '-0', '{"__proto__":{"isAdmin":true}}', '{"toString":1,"valueOf":1}'],
    ...['['.repeat(9000) + ']'.repeat(9000), `${'{"a":'.repeat(6000)}1${'}'.repeat(6000)}`],
  )
  .map((text) => new RawJson(text));

export const oddValue: fc.Arbitrary<unknown> = fc.oneof(
  { weight: 6, arbitrary: oddText },
  { weight: 2, arbitrary: oddNumber },
  { weight: 2, arbitrary: fc.constantFrom(undefined, null, true, [], {}, [null], [[]]) },
  fc.jsonValue({ maxDepth: 2 }),
  rawJson,
);

const isBranch = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value instanceof Object && value.constructor === Object);

const placesIn = (value: unknown): string[][] =>
  Object.entries(isBranch(value) ? value : {}).flatMap(([name, each]) => [
    [name],
    ...placesIn(each).map((rest) => [name, ...rest]),
  ]);

function replaced(value: unknown, [name, ...rest]: string[], by: unknown): unknown {
  if (name === undefined || !isBranch(value)) return by;
  const changed = { ...value, [name]: replaced(value[name], rest, by) };
  return Array.isArray(value) ? Object.values(changed) : changed;
}

/** Puts an odd value in one place, at any depth, so that the rest still passes its checks. */
export const spoiler = fc.tuple(fc.noBias(fc.nat()), oddValue).map(([choice, odd]) => {
  return <Value extends object>(value: Value): Value => {
    const places = placesIn(value);
    return places.length > 0
      ? (replaced(value, places[choice % places.length]!, odd) as Value)
      : value;
  };
});

/** Cuts some bytes short, or overwrites a few of them. */
export const damager = fc
  .tuple(fc.boolean(), fc.noBias(fc.nat()), fc.uint8Array({ minLength: 1, maxLength: 4 }))
  .map(([cuts, choice, noise]) => (given: Uint8Array | string): Buffer => {
    const bytes = Buffer.from(given);
    const at = choice % (bytes.length || 1);
    if (cuts) return bytes.subarray(0, at);
    bytes.set(noise.subarray(0, bytes.length - at), at);
    return bytes;
  });
