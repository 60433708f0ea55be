import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { productRoutes } from '../../app/routes';
import { ERROR_STATUS } from '../../platform/http/api-error';
import type { ApiDocument } from './document';

const server = await sharedServer();
const reply = await fetch(`${server.url}/api/v1/reference`);
const page = await reply.text();
const shown: ApiDocument = JSON.parse(/id="openapi">(.*?)<\/script>/s.exec(page)![1]!);
const operations = Object.values(shown.paths).flatMap((methods) => Object.values(methods));
const forKeys = operations.filter(({ security }) => security[0]?.apiKey);

it('shows the published operations and webhooks, with those for keys first', async () => {
  const { paths, webhooks } = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
  expect(shown).toMatchObject({ paths, webhooks });
  expect(operations.slice(0, forKeys.length)).toEqual(forKeys);
});

it('lists every error code with its status', () => {
  const rows = shown.tags.find(({ name }) => name === 'Errors')!.description.split('\n');
  for (const [code, status] of Object.entries(ERROR_STATUS)) {
    expect(rows.find((row) => row.includes(`\`${code}\``))).toContain(`| ${status} |`);
  }
});

it('loads one script, from this server, and may reach no other', async () => {
  const links = [...page.matchAll(/(?:href|src)="([^"]+)"/g)].map((match) => match[1]);
  expect(links).toEqual(['/api/v1/openapi.json', expect.stringMatching(/^\/assets\/redoc-/)]);
  const script = await fetch(server.url + links[1]);
  expect(script.status).toBe(200);
  expect((await script.text()).includes('cdn.redoc')).toBe(false);
  const policy = reply.headers.get('Content-Security-Policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/https?:|\*|connect-src|unsafe-eval/);
  expect(reply.headers.get('Content-Encoding')).toBe('gzip');
});

it('gives each operation a curl sample, and each for keys a body that its route accepts', () => {
  const sampleOf = (operation: (typeof operations)[0]) => operation['x-codeSamples']![0]!.source;
  for (const operation of operations) {
    expect(sampleOf(operation)).toContain(`"${server.deps.settings.baseUrl}/`);
    expect(sampleOf(operation)).not.toMatch(/\[object |undefined/);
  }
  const { routes } = productRoutes();
  const withBodies = forKeys.filter(({ requestBody }) => requestBody?.content['application/json']);
  expect(withBodies).not.toEqual([]);
  for (const operation of withBodies) {
    const sample = /-d '(.*)'/.exec(sampleOf(operation))![1]!;
    const { body } = routes.find(({ docs }) => docs?.id === operation.operationId)!;
    expect(body!.safeParse(JSON.parse(sample)).error, sample).toBeUndefined();
  }
});
