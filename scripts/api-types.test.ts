import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { productRoutes } from '../apps/server/src/app/routes';
import { API_TYPES_FILES, apiTypes } from './api-types';

it.each(API_TYPES_FILES)('keeps %s current (mend with `npm run generate`)', async (file, from) => {
  expect(readFileSync(file, 'utf8')).toBe(await apiTypes(from));
});

it('marks public operations with an empty security list', () => {
  expect(productRoutes().document).toMatchObject({
    paths: {
      '/api/v1/courses': { get: { security: [] } },
      '/api/v1/learner-tokens': { post: { security: [{ apiKey: ['tokens:create'] }] } },
      '/api/v1/me/progress': { get: { security: [{ learnerToken: [] }] } },
    },
  });
});
