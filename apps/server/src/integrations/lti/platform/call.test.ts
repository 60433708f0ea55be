import { expect, it } from 'vitest';
import { z } from 'zod';
import { readReply } from './call';

const nested = (depth: number) => {
  const text = '{"a":['.repeat(depth / 2) + ']}'.repeat(depth / 2);
  return readReply({ status: 200, ok: true, headers: {}, text }, z.unknown());
};

it('blames the LMS for a reply that is nested too deeply to copy', () => {
  expect(nested(50)).toHaveProperty('a');
  for (const depth of [52, 20_000])
    expect(() => nested(depth)).toThrow(expect.objectContaining({ code: 'LMS_REPLY_INVALID' }));
});
