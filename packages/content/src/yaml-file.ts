import { existsSync, readFileSync } from 'node:fs';
import { isNode, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { ContentError } from './problems';
import { faultsOf, type Fault } from './schema-faults';

const placeOf = (path: PropertyKey[]) =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');

function readText(file: string): string {
  if (!existsSync(file)) {
    throw new ContentError([{ file, message: 'This file is missing. Create it, or unlist it' }]);
  }
  const bytes = readFileSync(file);
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new ContentError([{ file, message: 'This file is not UTF-8. Save it again as UTF-8' }]);
  }
}

/** A YAML file that can say which line each of its values is on. */
export function openYaml(file: string) {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(file), { lineCounter, prettyErrors: false });
  const [syntax] = document.errors;
  if (syntax) {
    const message = `${syntax.message}. Check the indentation, and put text with a colon in quotes`;
    throw new ContentError([{ file, line: lineCounter.linePos(syntax.pos[0]).line, message }]);
  }

  function lineOf(path: PropertyKey[]): number {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  }

  function refuse(faults: Fault[]): void {
    if (faults.length === 0) return;
    throw new ContentError(
      faults.map(({ path, message }) => ({
        file,
        line: lineOf(path),
        place: placeOf(path),
        message,
      })),
    );
  }

  function parse<Output>(schema: z.ZodType<Output>, value: unknown): Output {
    const parsed = schema.safeParse(value, { reportInput: true });
    if (!parsed.success) refuse(faultsOf(parsed.error.issues));
    return parsed.data as Output;
  }

  return { value: document.toJS() as unknown, parse, refuse };
}
