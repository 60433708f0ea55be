import type { Face, Fonts } from './fonts';

/** Joiners, direction marks and variation selectors steer the text but have no shape. */
export const SHAPELESS = /\p{Default_Ignorable_Code_Point}/gu;

/** Control and private-use characters: whatever a font keeps there is not what was meant. */
const NO_AGREED_SHAPE = /\p{Cc}|\p{Co}/u;

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
export const graphemes = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

const covers = ({ font }: Face, text: string) =>
  [...text.replace(SHAPELESS, '')].every(
    (character) =>
      !NO_AGREED_SHAPE.test(character) && font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );

/** The faces to try for a text, best first. */
export function facesFor(text: string, fonts: Fonts, italic: boolean): Face[] {
  const garamond = italic ? fonts.italic : fonts.roman;
  // One borrowed letter would show, so a text that needs any is set wholly in the other face.
  const borrows = text
    .match(/\p{L}/gu)
    ?.some((letter) => !covers(garamond, letter) && covers(fonts.extended, letter));
  return borrows
    ? [fonts.extended, garamond, ...fonts.scripts]
    : [garamond, fonts.extended, ...fonts.scripts];
}

/** A letter with its marks, and the face that has them, if any does. */
export type Cluster = { text: string; face: Face | undefined };

export function chooseFaces(text: string, faces: Face[]): Cluster[] {
  const clusters: Cluster[] = [];
  for (const grapheme of graphemes(text)) {
    // A space keeps to the face before it, as each script has its own word spacing.
    const previous = /^[\s\p{Cf}]+$/u.test(grapheme) ? clusters.at(-1)?.face : undefined;
    const find = (part: string) => [previous, ...faces].find((face) => face && covers(face, part));
    const parts = find(grapheme) ? [grapheme] : [...grapheme];
    clusters.push(...parts.map((part) => ({ text: part, face: find(part) })));
  }
  return clusters;
}
