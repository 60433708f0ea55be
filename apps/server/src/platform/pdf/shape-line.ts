import bidiFactory from 'bidi-js';
import type { Font, Glyph } from 'fontkit';
import { chooseFaces, SHAPELESS, type Cluster } from './choose-faces';
import type { Face } from './fonts';

/** Stands in for a character that no font has. */
export const MISSING_MARK = '□';

export type Direction = 'ltr' | 'rtl';
export type Setting = { faces: Face[]; direction: Direction; tracking: number };

/** Text in one font and direction. Every length is in ems, from the left end of the line. */
export type Run = {
  text: string;
  /** Where the text begins in the line's own, which gives the order of reading. */
  start: number;
  direction: Direction;
  font: Font;
  scale: number;
  x: number;
  width: number;
  glyphs: { glyph: Glyph; x: number; y: number }[];
};

export type Line = {
  runs: Run[];
  width: number;
  ascent: number;
  descent: number;
  missing: string[];
};

const bidi = bidiFactory();

export const directionOf = (text: string): Direction =>
  bidi.getEmbeddingLevels(text).paragraphs[0]?.level ? 'rtl' : 'ltr';

type Span = Cluster & { start: number; level: number };

/** Cuts a line wherever its face or direction changes, and orders the parts from left to right. */
function spansOf(text: string, { faces, direction }: Setting): Span[] {
  const embedding = bidi.getEmbeddingLevels(text, direction);
  const spans: Span[] = [];
  let start = 0;
  for (const cluster of chooseFaces(text, faces)) {
    const level = embedding.levels[start] ?? 0;
    const last = spans.at(-1);
    if (last?.face && last.face === cluster.face && last.level === level) last.text += cluster.text;
    else spans.push({ ...cluster, start, level });
    start += cluster.text.length;
  }
  const order = bidi.getReorderedIndices(text, embedding);
  return spans.sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start));
}

/**
 * fontkit gives a Bengali e-kar its word-initial form in mid-word too, which breaks the headline.
 * A non-joiner before the syllable prevents that.
 */
const BEFORE_E_KAR =
  /(?<=\p{sc=Bengali})(?<!\u09cd)(?=(?:\p{L}\u09bc?\u09cd)*\p{L}\u09bc?[\u09c7-\u09cc])/gu;

/** Makes up for what fontkit leaves undone, such as turning brackets round in right-to-left text. */
function forFontkit(text: string, direction: Direction): string {
  if (direction === 'ltr') return text.replace(BEFORE_E_KAR, '\u200c');
  return [...text].map((character) => bidi.getMirroredCharacter(character) ?? character).join('');
}

function shapeSpan(span: Span, setting: Setting, x: number): Run {
  const face = span.face ?? chooseFaces(MISSING_MARK, setting.faces)[0]?.face;
  if (!face) throw new Error('No certificate font has the mark for a missing character.');
  const { font, scale } = face;
  const direction = span.level % 2 ? 'rtl' : 'ltr';
  // Of the shapeless characters, only the two joiners bear on the choice of glyphs.
  const text = span.text.replace(SHAPELESS, (found) => (/\u200c|\u200d/.test(found) ? found : ''));
  const features = { lnum: true, liga: setting.tracking === 0 };
  const shown = span.face ? forFontkit(text, direction) : MISSING_MARK;
  const shaped = font.layout(shown, features, null, null, direction);

  const unit = scale / font.unitsPerEm;
  let width = 0;
  const glyphs = shaped.glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = shaped.positions[index] ?? {};
    const placed = { glyph, x: x + width + xOffset * unit, y: yOffset * unit };
    width += xAdvance * unit + setting.tracking;
    return placed;
  });
  return { text, start: span.start, direction, font, scale, x, width, glyphs };
}

export function shapeLine(text: string, setting: Setting): Line {
  const line: Line = { runs: [], width: 0, ascent: 0.84, descent: 0.34, missing: [] };
  for (const span of spansOf(text, setting)) {
    if (!span.text.replace(SHAPELESS, '')) continue;
    const run = shapeSpan(span, setting, line.width);
    line.runs.push(run);
    line.width += run.width;
    if (!span.face) line.missing.push(span.text);

    // Stacked accents and conjuncts make their line taller, so that they never touch the next.
    const unit = run.scale / run.font.unitsPerEm;
    for (const { glyph, y } of run.glyphs) {
      line.ascent = Math.max(line.ascent, y + glyph.cbox.maxY * unit);
      line.descent = Math.max(line.descent, -y - glyph.cbox.minY * unit);
    }
  }
  return line;
}
