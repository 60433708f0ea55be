import { expect, test } from 'vitest';
import { markTells } from './mark-tells';

const mark = (text: string, ...quotes: string[]) =>
  markTells(
    text,
    quotes.map((quote) => ({ quote })),
  ).map((segment) => [segment.text, ...segment.tells]);

test('each quote is marked with its own number, wherever it comes in the text', () => {
  expect(mark('Pay £5 (now) or else', 'else', 'absent', '(now)')).toEqual([
    ['Pay £5 '],
    ['(now)', 2],
    [' or '],
    ['else', 0],
  ]);
});

test('quotes that overlap or nest share a mark, and no text is lost or repeated', () => {
  expect(mark('act by five today', 'act by five', 'by', 'five to')).toEqual([
    ['act by five to', 0, 1, 2],
    ['day'],
  ]);
});
