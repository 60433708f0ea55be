import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Pager } from './pager';

function shown(page: number, total: number, hasMore = false) {
  const of = { rows: Array.from({ length: 50 }), pageSize: 50, page, total, hasMore };
  const html = renderToStaticMarkup(<Pager of={of} onChange={() => undefined} />);
  return html.replace(/(<[^>]+>)+/g, ' ').trim();
}

test('a pager shows the first page, the last, and the neighbours of this one', () => {
  expect(shown(30, 5000)).toBe('1,451 to 1,500 of 5,000 1 … 29 30 31 … 100');
});

test('a list too long to count has a round total, and no last page', () => {
  expect(shown(1, 10_000, true)).toBe('1 to 50 of over 10,000 1 2 …');
  expect(shown(2, 10_050, true)).toBe('51 to 100 of over 10,000 1 2 3 …');
  expect(shown(201, 20_000, true)).toBe('10,001 to 10,050 of over 20,000 1 … 200 201 202 …');
});
