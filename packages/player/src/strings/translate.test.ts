import { expect, test } from 'vitest';
import { ALL_STRINGS } from './all-strings';
import { createTranslate } from './translate';

test("a host's wording replaces ours, with its placeholders filled", () => {
  const t = createTranslate({ quizNeeded: 'Angen {needed} o {total} {oops}' }, ALL_STRINGS);
  expect(t('quizNeeded', { needed: 3, total: 4 })).toBe('Angen 3 o 4 {oops}');
  expect(t('next')).toBe('Next');
});

test('an override that is not a string is ignored', () => {
  expect(createTranslate(JSON.parse('{"next": null, "back": {}}'))('back')).toBe('Back');
});

test('a value is never read as a placeholder or a pattern', () => {
  expect(createTranslate()('stepName', { number: '$& {total}', total: 4, title: 'Quiz' })).toBe(
    'Step $& {total} of 4: Quiz',
  );
});

test('no wording names the product, so that it can carry any brand', () => {
  expect(Object.values(ALL_STRINGS).join()).not.toMatch(/cyber\s?shield/i);
});
