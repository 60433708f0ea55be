import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dateOrderOf, readDate } from './dates';

const read = (cell: string) => readDate(cell, 'day-first');

it.each([
  ...['03/04/2026', '3/4/26', '03.04.2026', '3-4-2026', '3. 4. 2026', '2026-04-03', '2026/4/3'],
  ...['20260403', '20260403000000.0Z', '3 April 2026', '03-Apr-26', '03APR2026', '2026-Apr-03'],
  ...[
    'Friday, 3rd of April 2026',
    'April 3, 2026',
    'Apr. 3rd 2026',
    'Dydd Gwener 3ydd Ebrill 2026',
  ],
  ...['03/04/2026 00:00', '3/4/2026 11:59:59 PM', '2026-04-03T23:30:00.000+01:00'],
  ...['2026-04-03 09:00:00 UTC', '3 Apr 2026 at 9am', '46115', '46115.99'],
])('reads %s as 3 April 2026', (cell) => {
  expect(read(cell)).toBe('2026-04-03');
});

it('counts serial numbers from 1904 in a workbook that does', () => {
  expect(readDate('44653', 'day-first', true)).toBe('2026-04-03');
});

it('takes a two-digit year to be from 1970 to 2069', () => {
  expect(['1/6/30', '1/6/69', '1/6/70'].map(read)).toEqual([
    '2030-06-01',
    '2069-06-01',
    '1970-06-01',
  ]);
});

it.each([
  ...['', '-', 'N/A', 'Permanent', '0', '0000-00-00', '00/00/00', '00/01/1900', '1899-12-30'],
  ...['01/01/1900', '0001-01-01T00:00:00', '01/01/1753', '31/12/9999', '12/31/9999', '31/12/99'],
  ...['31-DEC-4712', '31/12/2099', '2958465'],
])('reads "%s" as no date', (cell) => {
  expect(read(cell)).toBe('');
});

it.each([
  ...['31/04/2026', '29/02/2027', '13/13/2026', '0/4/2026', '04/25/2026', '2026-13-01'],
  ...['3/4/202', '3/4/2206', '3/4/0026', '3 Avril 2026', 'April 2026', '3/4', '2026', 'soon'],
  ...['99999', '9999999', '03/04/2026 25:00', '03/04/2026 - 05/04/2026'],
])('cannot read %s', (cell) => {
  expect(read(cell)).toBeUndefined();
});

it.each([
  ['day-first', []],
  ['day-first', ['03/04/2026', '2026-04-25', 'April 25, 2026', '02/30/2026']],
  ['month-first', ['03/04/2026', '4/25/26 9:00 AM', '25 April 2026', '31/02/2026']],
  ['month-first', ['03/04/2026', '12/31/9999']],
  ['both', ['25/04/2026', '04/25/2026']],
])('finds the order %s in %j', (order, cells) => {
  expect(dateOrderOf(cells)).toBe(order);
});

it('reads only the dates that have one meaning, in a file with both orders', () => {
  const cells = ['25/04/2026', '04/25/2026', '04/04/2026', '03/04/2026'];
  expect(cells.map((cell) => readDate(cell, 'both'))).toEqual([
    '2026-04-25',
    '2026-04-25',
    '2026-04-04',
    undefined,
  ]);
});

it('reads back any day as British and American programs write it', () => {
  const days = fc.date({ min: new Date('2000'), max: new Date('2069'), noInvalidDate: true });
  const styles = fc.constantFrom('short', 'medium', 'long', 'full');
  fc.assert(
    fc.property(days, styles, fc.boolean(), (date, dateStyle, isBritish) => {
      const options = { dateStyle, timeStyle: 'short', timeZone: 'UTC' } as const;
      const cell = date.toLocaleString(isBritish ? 'en-GB' : 'en-US', options).replace(/\s/g, ' ');
      expect(readDate(cell, isBritish ? 'day-first' : 'month-first')).toBe(
        date.toISOString().slice(0, 10),
      );
    }),
    { seed: 15, numRuns: 300 },
  );
});
