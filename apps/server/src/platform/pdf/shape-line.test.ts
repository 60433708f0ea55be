import { expect, it } from 'vitest';
import { facesFor } from './choose-faces';
import { loadFonts } from './fonts';
import { directionOf, shapeLine } from './shape-line';
import { FONTS } from '../../../test/support/pdf/sample';

/** The glyphs that are drawn for a text, from left to right. */
async function drawn(text: string) {
  const fonts = await loadFonts(FONTS, text);
  const faces = facesFor(text, fonts, false);
  const { runs } = shapeLine(text, { faces, direction: directionOf(text), tracking: 0 });
  return runs.flatMap(({ glyphs, font }) =>
    glyphs.map(({ glyph }) => ({
      id: glyph.id,
      text: String.fromCodePoint(...glyph.codePoints),
      family: font.familyName,
    })),
  );
}
const letters = async (text: string) => (await drawn(text)).map((glyph) => glyph.text);

it('runs Hebrew from the right, with its brackets turned and its numbers not', async () => {
  expect(await letters('אב (ג) 12')).toEqual(['1', '2', ' ', '(', 'ג', ')', ' ', 'ב', 'א']);
});

it('joins Arabic letters', async () => {
  const forms = (await drawn('ممم م')).filter(({ text }) => text === 'م');
  expect(new Set(forms.map(({ id }) => id)).size).toBe(4);
});

it('puts the Devanagari short i before its consonant', async () => {
  expect(await letters('कि')).toEqual(['ि', 'क']);
});

it('keeps the initial form of the Bengali e-kar for the start of a word', async () => {
  const [initial, afterLetter, afterVowel, afterMark] = (await drawn('সেন আহমেদ রাসেল রুবেল'))
    .filter(({ text }) => text === 'ে')
    .map(({ id }) => id);
  expect(afterLetter).not.toBe(initial);
  expect([afterVowel, afterMark]).toEqual([afterLetter, afterLetter]);
});

it('draws a mark for each character that no font has', async () => {
  expect(await letters('Aཀཁ\u0001\ue000B')).toEqual(['A', '□', '□', '□', '□', 'B']);
});

it('sets a whole name in Noto Serif when Garamond lacks one of its letters', async () => {
  const families = (await drawn('Ꞌana')).map(({ family }) => family);
  expect(new Set(families)).toEqual(new Set(['Noto Serif']));
});

it('draws no empty box for a joiner, which fontkit replaces with the font’s space', async () => {
  const glyphs = await drawn('김\u200d민 山\u200d田 张\u200d伟 क्\u200dष ی\u200cر');
  expect(glyphs.map(({ id }) => id)).not.toContain(0);
});
