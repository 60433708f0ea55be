import type { Tell } from '@cybershield/core';

export interface Segment {
  text: string;
  /** The tells that quote this segment, by their position in the list. */
  tells: number[];
}

/** Cuts `text` at each quote in it. Quotes that overlap share one segment, so none goes unmarked. */
export function markTells(text: string, tells: Pick<Tell, 'quote'>[]): Segment[] {
  const found = tells
    .map(({ quote }, index) => {
      const start = text.indexOf(quote);
      return { index, start, end: start + quote.length };
    })
    .filter(({ start }) => start >= 0)
    .sort((a, b) => a.start - b.start);

  const segments: Segment[] = [];
  let done = 0;
  for (const { index, start, end } of found) {
    const last = segments.at(-1);
    if (last && start < done) {
      last.text += text.slice(done, Math.max(done, end));
      last.tells.push(index);
    } else {
      segments.push({ text: text.slice(done, start), tells: [] });
      segments.push({ text: text.slice(start, end), tells: [index] });
    }
    done = Math.max(done, end);
  }
  return [...segments, { text: text.slice(done), tells: [] }].filter((segment) => segment.text);
}
