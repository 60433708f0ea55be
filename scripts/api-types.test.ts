import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { productRoutes } from '../apps/server/src/app/routes';
import { API_TYPES_FILE, apiTypes } from './api-types';

it("keeps the SDK's types in step with the API (mend with `npm run generate`)", async () => {
  expect(readFileSync(API_TYPES_FILE, 'utf8')).toBe(await apiTypes());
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
