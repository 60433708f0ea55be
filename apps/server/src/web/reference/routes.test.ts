import { expect, it } from 'vitest';
import { ERROR_STATUS } from '../../platform/http/api-error';
import { productRoutes } from '../../app/routes';
import { sharedServer } from '../../../test/support/shared-server';
import { eventTypeSchema } from '../../integrations/webhooks/events';
import { curlSample } from './curl';
import { operationsOf, schemeOf, type ApiDocument } from './document';

const server = await sharedServer();
const product = productRoutes();
const document = product.document as ApiDocument;
const operations = operationsOf(document);
const reply = await fetch(`${server.url}/api/v1/reference`);
const page = await reply.text();
const found = (pattern: RegExp) => [...page.matchAll(pattern)].map((match) => match[1]!);
const ids = found(/ id="([^"]+)"/g);
const forKeys = operations.filter((each) => schemeOf(each) === 'apiKey');

it('shows each operation once, with those for keys first and those for sessions last', () => {
  const named = new Map(operations.map((each) => [each.operationId, schemeOf(each)]));
  const shown = ids.filter((id) => named.has(id));
  expect(shown.toSorted()).toEqual(operations.map(({ operationId }) => operationId).sort());
  const schemes = shown.map((id) => named.get(id));
  expect(schemes.lastIndexOf('apiKey')).toBe(forKeys.length - 1);
  expect(ids.indexOf(shown[schemes.indexOf('session')]!)).toBeGreaterThan(ids.indexOf('console'));
});

it('lists every event and error code, and links only to what is there', () => {
  for (const type of eventTypeSchema.options) expect(ids).toContain(`event-${type}`);
  const rows = found(/<tr>(.*?)<\/tr>/gs);
  for (const [code, status] of Object.entries(ERROR_STATUS)) {
    expect(rows.find((row) => row.includes(`>${code}<`))).toContain(`>${status}</th>`);
  }
  const elsewhere = found(/(?:href|src)="([^"]+)"/g).filter((to) => !ids.includes(to.slice(1)));
  expect(elsewhere).toEqual(['/api/v1/openapi.json']);
  expect(found(/(\[object |undefined)/g)).toEqual([]);
  expect(reply.headers.get('Content-Encoding')).toBe('gzip');
});

it('gives each operation for keys a sample body that its route accepts', () => {
  const withBodies = forKeys.filter(({ requestBody }) => requestBody?.content['application/json']);
  expect(withBodies).not.toEqual([]);
  for (const operation of withBodies) {
    const sample = /-d '(.*)'/.exec(curlSample(document, operation, server.url))![1]!;
    const { body } = product.routes.find(({ docs }) => docs?.id === operation.operationId)!;
    expect(body!.safeParse(JSON.parse(sample)).error, sample).toBeUndefined();
  }
});
