import { expect, it } from 'vitest';
import { testsNear } from './changed-files';

it("finds the tests in a file's folder, or the nearest above, and none for a page of the docs", () => {
  expect(testsNear('packages/core/src/engine/draw.ts')).toContain(
    'packages/core/src/engine/quiz.test.ts',
  );
  expect(testsNear('packages/core/src/time/durations.ts')).toContain(
    'packages/core/src/progress.test.ts',
  );
  expect(testsNear('README.md')).toEqual([]);
});
