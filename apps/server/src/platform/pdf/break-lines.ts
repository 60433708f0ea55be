import { graphemes } from './choose-faces';

/** Text that stays on one line, and what joins it to the piece before when they share a line. */
export type Piece = { glue: string; text: string };
type Measure = (text: string) => number;

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Ways to cut a piece that is too wide, from the kindest to the last resort. */
const CUTS: ((text: string) => Piece[])[] = [
  (text) => text.split(' ').map((word) => ({ glue: ' ', text: word })),
  (text) => text.split(/(?<=[-‐–/])/).map((part) => ({ glue: '', text: part })),
  (text) => Array.from(segmenter.segment(text), ({ segment }) => ({ glue: '', text: segment })),
  (text) => graphemes(text).map((grapheme) => ({ glue: '', text: grapheme })),
];

export function cutToWidth(pieces: Piece[], width: number, measure: Measure): Piece[] {
  return CUTS.reduce(
    (cutSoFar, cut) =>
      cutSoFar.flatMap((piece) =>
        measure(piece.text) <= width
          ? [piece]
          : cut(piece.text).map((part, index) => (index ? part : { ...part, glue: piece.glue })),
      ),
    pieces,
  );
}

export function fill(pieces: Piece[], width: number, measure: Measure): string[] {
  const lines: { text: string; width: number }[] = [];
  for (const { glue, text } of pieces) {
    const line = lines.at(-1);
    const added = measure(glue) + measure(text);
    if (line && line.width + added <= width) {
      line.text += glue + text;
      line.width += added;
    } else {
      lines.push({ text, width: measure(text) });
    }
  }
  return lines.map(({ text }) => text);
}

/** Shares the pieces among at most `count` lines, as near equal in length as they allow. */
export function breakLines(pieces: Piece[], count: number, measure: Measure): string[] {
  let tooNarrow = 0;
  let wideEnough = pieces.reduce((sum, { glue, text }) => sum + measure(glue) + measure(text), 1);
  while (wideEnough - tooNarrow > 0.1) {
    const width = (tooNarrow + wideEnough) / 2;
    if (fill(pieces, width, measure).length <= count) wideEnough = width;
    else tooNarrow = width;
  }
  return fill(pieces, wideEnough, measure);
}
