import { expect, it } from 'vitest';
import { CARD_ALPHABET, cardCodeSchema, newPinSchema } from './card';

it('forgives the case, spaces and dashes of a code, but not a missing character', () => {
  expect(cardCodeSchema.parse(' ac3d–ef4h - JK7m\u00a0')).toBe('AC3DEF4HJK7M');
  expect(cardCodeSchema.safeParse('AC3D-EF4H-JK7').success).toBe(false);
});

it('has no character that looks like another', () => {
  expect(CARD_ALPHABET).not.toMatch(/[0OQ1IL2Z5S6G8BUV]/);
});

it.each(['000000', '123456', '654321', '890123', '121212', '112233', '407407', '139931', '159753'])(
  'refuses the PIN %s',
  (pin) => expect(newPinSchema.safeParse(pin).error?.issues[0]?.message).toMatch(/too easy/),
);

it('takes any other six digits, and nothing else', () => {
  const accepts = (pin: string) => newPinSchema.safeParse(pin).success;
  expect(['804719', '003852'].map(accepts)).toEqual([true, true]);
  expect(['80471', '8047193', '80471x', '８０４７１９'].some(accepts)).toBe(false);
});
