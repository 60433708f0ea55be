import { z } from 'zod';

/**
 * A body in which a field that is left out means something, so that a misspelt one must be refused
 * and not ignored. `advice` says what to do in place of sending a field that callers may expect.
 */
export const exactBody = <Shape extends z.ZodRawShape>(
  shape: Shape,
  advice: Record<string, string> = {},
) =>
  z.strictObject(shape, {
    error(issue) {
      if (issue.code !== 'unrecognized_keys') return undefined;
      const named = issue.keys.slice(0, 5).map((key) => {
        const fix = Object.hasOwn(advice, key) ? ` ${advice[key]}` : '';
        return `${JSON.stringify(key.slice(0, 50))} cannot be set here.${fix}`;
      });
      return `${named.join(' ')} The fields are ${Object.keys(shape).join(', ')}.`;
    },
  });
