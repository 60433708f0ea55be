import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { REAL_NAMES } from '../../../test/support/real-names';
import { namesIn, staffKey } from './cells';
import { checkCell } from './check-cell';

const isHeldBack = (name: string) => checkCell('name', name).remark?.level === 'fault';

it('takes real names as they are, in any script and either case', () => {
  const names = REAL_NAMES.flatMap((name) => [name, name.toUpperCase(), name.toLowerCase()]);
  expect(names.map((name) => checkCell('name', name))).toEqual(names.map((text) => ({ text })));
});

it('holds back each of those names once it has lost a letter, or its UTF-8 was misread', () => {
  const accented = REAL_NAMES.filter((name) => /[^ -~]/.test(name));
  const garbled = accented.flatMap((name) => [
    iconv.decode(iconv.encode(name, 'ascii'), 'ascii'),
    iconv.decode(Buffer.from(name), 'windows-1252'),
  ]);
  const others = ['Ren√©e', 'Ren├⌐e', 'MarÃa', 'Pawe³', '£ukasz', 'Si‰n', 'O&#39;Dea'];
  expect([...garbled, ...others].filter((name) => !isHeldBack(name))).toEqual([]);
});

it('allows symbols and a question in other text, but no garbled letters', () => {
  const levelOf = (text: string) => checkCell('text', text).remark?.level;
  expect(['H² Lab', '£5m Fund', 'Finance?', '#1 Team'].filter(levelOf)).toEqual([]);
  expect(['CafÃ©', 'Cr?che', '??????'].map(levelOf)).toEqual(['fault', 'fault', 'fault']);
});

it.each(['#N/A', '#REF!', '#DIV/0!', '#NAME?', '#SPILL!', '#BEZUG!', 'Err:502', '########'])(
  'never takes %s as a value',
  (error) => {
    expect([error, `Ada ${error}`].map(isHeldBack)).toEqual([true, true]);
    for (const kind of ['text', 'email', 'staffNumber'] as const)
      expect(checkCell(kind, error)).toMatchObject({ text: '', remark: { level: 'doubt' } });
  },
);

it.each([
  ['="00412"', '00412'],
  ["'00412", '00412'],
  ['8,803', '8803'],
  ['1,208,803.00', '1208803'],
  ['9101.0', '9101'],
  ['14 104', '14104'],
  ['４１０１', '4101'],
  ['9101.10', '9101.10'],
  ['12,34', '12,34'],
  ['2E11', '2E11'],
])('reads the staff number %s as %s', (cell, text) => {
  expect(checkCell('staffNumber', cell)).toEqual({ text });
  expect(staffKey(cell)).toBe(staffKey(text));
});

it.each(['2.02401E+11', '2,02E+11', '2E+11'])('says that %s has lost digits', (cell) => {
  expect(checkCell('staffNumber', cell).remark).toEqual({
    level: 'fault',
    message: expect.stringContaining('digits were lost'),
  });
});

it('reads a shortened number that has kept every digit', () => {
  expect(checkCell('staffNumber', '4.101E+03')).toEqual({ text: '4101' });
});

it("straightens an address's apostrophe", () => {
  expect(checkCell('email', 'o’hara@example.com')).toEqual({ text: "o'hara@example.com" });
});

it.each([
  ['Reid, Ada', 'Ada', 'Reid'],
  ['Reid, ADA', 'ADA', 'Reid'],
  ['LLOYD JONES, ADA', 'ADA', 'LLOYD JONES'],
  ['de la Cruz, Ma', 'Ma', 'de la Cruz'],
  ['Ada Reid, ACMA', 'Ada', 'Reid, ACMA'],
  ['Ada Reid, BEng (Hons), CEng', 'Ada', 'Reid, BEng (Hons), CEng'],
  ['Ada Reid, Ph.D.', 'Ada', 'Reid, Ph.D.'],
  ['Reid, Ada, DipSW', 'Ada', 'Reid, DipSW'],
  ['Ben Reid, Jr.', 'Ben', 'Reid, Jr.'],
  ['Sukarno', 'Sukarno', ''],
])('finds the names in %s', (cell, firstName, lastName) => {
  expect(namesIn(cell)).toEqual({ firstName, lastName });
});
