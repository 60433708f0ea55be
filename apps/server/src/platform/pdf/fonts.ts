import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';
import { create, type Font } from 'fontkit';

/** A font, and the scale at which it sits well beside Garamond, which is small for its size. */
export type Face = { font: Font; scale: number };

export type Fonts = {
  roman: Face;
  italic: Face;
  /** For the Latin, Greek and Cyrillic letters that Garamond lacks. */
  extended: Face;
  scripts: Face[];
};

const SCRIPTS: [file: string, characters: RegExp, scale: number][] = [
  ['arabic', /\p{scx=Arabic}/u, 1],
  ['hebrew', /\p{scx=Hebrew}/u, 0.9],
  ['devanagari', /\p{scx=Devanagari}/u, 0.88],
  ['bengali', /\p{scx=Bengali}/u, 0.88],
  ['gurmukhi', /\p{scx=Gurmukhi}/u, 0.88],
  ['gujarati', /\p{scx=Gujarati}/u, 0.88],
  ['tamil', /\p{scx=Tamil}/u, 0.82],
  ['telugu', /\p{scx=Telugu}/u, 0.82],
  ['kannada', /\p{scx=Kannada}/u, 0.82],
  ['malayalam', /\p{scx=Malayalam}/u, 0.82],
  ['sinhala', /\p{scx=Sinhala}/u, 0.82],
  ['thai', /\p{scx=Thai}/u, 0.88],
  ['ethiopic', /\p{scx=Ethiopic}/u, 0.85],
  ['armenian', /\p{scx=Armenian}/u, 0.85],
  ['georgian', /\p{scx=Georgian}/u, 0.85],
  ['japanese', /[\p{scx=Han}\u3000-\u33ff\uff00-\uffef]/u, 0.85],
  ['chinese', /[\p{scx=Han}\p{sc=Bopomofo}]/u, 0.85],
  ['korean', /\p{sc=Hangul}/u, 0.85],
];

const opened = new Map<string, Promise<Font>>();

async function read(path: string): Promise<Font> {
  const font = create(await promisify(brotliDecompress)(await readFile(path)));
  if ('fonts' in font) throw new Error(`${path} holds several fonts; it must hold one.`);
  return font;
}

function open(path: string): Promise<Font> {
  let font = opened.get(path);
  if (!font) {
    font = read(path);
    opened.set(path, font);
    // A failed read is tried afresh for the next certificate.
    font.catch(() => opened.delete(path));
  }
  return font;
}

/** The fonts that this text could need. Each file is read once, when first wanted. */
export async function loadFonts(fontsDir: string, text: string): Promise<Fonts> {
  const face = async (name: string, scale: number): Promise<Face> => ({
    font: await open(join(fontsDir, `${name}.ttf.br`)),
    scale,
  });
  const wanted = SCRIPTS.filter(([, characters]) => characters.test(text));
  const [roman, italic, extended, ...scripts] = await Promise.all([
    face('garamond', 1),
    face('garamond-italic', 1),
    face('noto-latin', 0.85),
    ...wanted.map(([name, , scale]) => face(`noto-${name}`, scale)),
  ]);
  return { roman, italic, extended, scripts };
}
