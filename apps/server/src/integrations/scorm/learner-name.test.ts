import { expect, it } from 'vitest';
import { learnerName } from './learner-name';

it.each([
  ['Reid, Ada', 'Ada Reid'],
  ["O'Keane,Róisín  M.", "Róisín M. O'Keane"],
  ['van der Berg, Jan', 'Jan van der Berg'],
  ['Ada Reid', 'Ada Reid'],
  ['King, Jr., Martin', 'Martin King Jr.'],
  ['Ada Reid, PhD', 'Ada Reid PhD'],
  ['{lang=cy}Ŵyn, Siân', 'Siân Ŵyn'],
  ['Sukarno, ', 'Sukarno'],
  ['王伟', '王伟'],
])('reads %j as %j', (given, name) => expect(learnerName(given)).toBe(name));

it.each([undefined, null, '', ' , ', '{lang=en}', 'x', 'Reid\u0000, Ada', 'a'.repeat(101)])(
  'finds no name in %j, so that the learner is asked',
  (given) => expect(learnerName(given)).toBeNull(),
);
