import { breakLines, cutToWidth } from './break-lines';
import { facesFor, graphemes } from './choose-faces';
import type { Fonts } from './fonts';
import { directionOf, shapeLine, type Line } from './shape-line';

/** Lengths are in points, but for `tracking` and `leading`, which add ems to the usual spacing. */
export type TextStyle = {
  size: number;
  /** The size below which the text wraps rather than shrinking further on one line. */
  wrapAt?: number;
  width: number;
  height: number;
  colour: string;
  italic?: boolean;
  tracking?: number;
  leading?: number;
};

export type Block = { lines: Line[]; size: number; leading: number; colour: string };

const LIST_SEPARATOR = '  ·  ';

/** Keeps the direction of someone's words from spreading to the words around them. */
export const isolate = (text: string): string => `\u2068${text}\u2069`;

export const heightOf = ({ lines, size, leading }: Block): number =>
  size * lines.reduce((sum, line) => sum + line.ascent + line.descent + leading, -leading);

/** Lone characters are not normalised, as that would replace some kanji used in family names. */
const tidy = (text: string) =>
  graphemes(text.replace(/\s+/g, ' ').trim())
    .map((grapheme) => ([...grapheme].length > 1 ? grapheme.normalize() : grapheme))
    .join('');

/** Sets a text, or a list run together, whole and as large as its box allows. */
export function fitText(content: string | string[], style: TextStyle, fonts: Fonts): Block {
  const { wrapAt = style.size * 0.85, tracking = 0, leading = 0, colour } = style;
  const items = typeof content === 'string' ? [tidy(content)] : content.map(tidy).map(isolate);
  const whole = items.join(LIST_SEPARATOR);
  const faces = facesFor(whole, fonts, style.italic ?? false);
  const setting = { faces, direction: directionOf(whole), tracking };

  const shaped = new Map<string, Line>();
  const shape = (text: string) => {
    const line = shaped.get(text) ?? shapeLine(text, setting);
    shaped.set(text, line);
    return line;
  };
  const measure = (text: string) => shape(text).width;
  const fit = (texts: string[], largest: number): Block => {
    const block = { lines: texts.map(shape), size: 1, leading, colour };
    const widest = Math.max(...texts.map(measure));
    const size = Math.min(largest, style.width / widest, style.height / heightOf(block));
    return { ...block, size };
  };

  let best = fit([whole], style.size);
  if (measure(whole) * wrapAt <= style.width) return best;

  const listed = items.map((text) => ({ glue: LIST_SEPARATOR, text }));
  const pieces = cutToWidth(listed, style.width / wrapAt, measure);
  // No line is shorter than its type size, which bounds the number worth trying.
  for (let count = 2; count <= pieces.length && count * best.size < style.height; count++) {
    const block = fit(breakLines(pieces, count, measure), wrapAt);
    if (block.size > best.size) best = block;
  }
  return best;
}
