const MOST_DEPTH = 50;

const childrenOf = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value) : [];

/** Parses an LMS's JSON. It throws too if that is nested so deeply that copying it would overflow the stack. */
export function parseLmsJson(text: string): unknown {
  const json: unknown = JSON.parse(text);
  for (let level = [json], depth = 0; level.length > 0; level = level.flatMap(childrenOf)) {
    if ((depth += 1) > MOST_DEPTH) throw new SyntaxError('It is nested too deeply.');
  }
  return json;
}
