import fc from 'fast-check';
import { z } from 'zod';

const { FUZZ_SEED, FUZZ_SCALE } = z
  .object({
    FUZZ_SEED: z.coerce.number().int().default(2026),
    FUZZ_SCALE: z.coerce.number().int().min(1).default(1),
  })
  .parse(process.env);

export const SCALE = FUZZ_SCALE;

/** The seed takes in the label, so a test that is run alone draws what it drew among the others. */
export const draw = <Value>(label: string, from: fc.Arbitrary<Value>, count: number): Value[] =>
  fc.sample(from, { seed: fc.hash(`${FUZZ_SEED} ${label}`), numRuns: count });
