import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { productRoutes } from '../../apps/server/src/app/routes';
import { eventTypeSchema } from '../../apps/server/src/integrations/webhooks/events';
import type { ApiDocument } from './api-terms';

const product = productRoutes();
const document = product.document as Required<ApiDocument> & { tags: { name: string }[] };
const operations = Object.values(document.paths).flatMap((methods) => Object.values(methods));
const internal = product.routes.filter(
  ({ method, path, docs }) => docs && !document.paths[path]?.[method],
);

it('publishes whatever takes a key or a learner token', () => {
  const forOutsiders = internal.filter(
    ({ access }) => access.scope ?? access.scheme === 'learnerToken',
  );
  expect(forOutsiders.map(({ path }) => path)).toEqual([]);
});

it('publishes whatever a docs page names', () => {
  const pages = readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(`docs/${name}`, 'utf8'))
    .join('\n');
  const named = internal.filter(({ method, path }) => {
    const address = path.replace('/api/v1', '(/api/v1)?').replace(/\{\w+\}/g, '\\{\\w+\\}');
    return new RegExp(`${method.toUpperCase()} ${address}(?![\\w/-])`).test(pages);
  });
  expect(named.map(({ path }) => path)).toEqual([]);
});

it("leaves out the console's operations, and the schemas that only they use", () => {
  expect(internal.map(({ docs }) => docs?.id)).toContain('createApiKey');
  expect(Object.keys(document.paths).filter((path) => /provider|billing/.test(path))).toEqual([]);
  expect(document.components.schemas).not.toHaveProperty('ApiKey');
  expect(document.components.schemas).toHaveProperty('ProgressRecord');
});

it('gives each operation one tag, and each JSON body and reply a name', () => {
  const tags = document.tags.map(({ name }) => name);
  for (const operation of operations) {
    expect(operation).toMatchObject({ tags: [expect.toBeOneOf(tags)] });
    for (const part of [operation.requestBody, ...Object.values(operation.responses)]) {
      const json = part?.content?.['application/json'];
      if (json) expect(json.schema, operation.operationId).toHaveProperty('$ref');
    }
  }
});

it('describes every webhook', () => {
  expect(Object.keys(document.webhooks)).toEqual(['webhook.test', ...eventTypeSchema.options]);
});
