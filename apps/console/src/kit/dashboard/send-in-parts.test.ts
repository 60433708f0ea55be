import { expect, it } from 'vitest';
import { sendInParts } from './send-in-parts';

it('sends equal parts, and keeps what was done when a later one fails', async () => {
  const ids = Array.from({ length: 401 }, (_, index) => String(index));
  const sizes: number[] = [];
  const send = (part: string[]) =>
    sizes.push(part.length) < 3
      ? Promise.resolve({ outcomes: part.map((id) => ({ id, name: id, ok: true })) })
      : Promise.reject(new Error('Offline'));
  const outcomes = await sendInParts(ids, send, () => undefined);
  expect(sizes).toEqual([134, 134, 133]);
  expect(outcomes.map(({ id }) => id)).toEqual(ids);
  expect(outcomes.filter(({ ok }) => ok)).toHaveLength(268);
});
