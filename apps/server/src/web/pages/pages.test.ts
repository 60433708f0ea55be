import { createHash } from 'node:crypto';
import { expect, it, onTestFinished, vi } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { changeOperator } from '../../people/operator/operations';
import { sharedServer } from '../../../test/support/shared-server';
import { createDocuments } from './documents';

const server = await sharedServer();
const BASE_URL = server.deps.settings.baseUrl;
const get = (path: string, init: RequestInit = {}) =>
  fetch(server.url + path, { redirect: 'manual', ...init });
const read = async (path: string) => (await get(path)).text();
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, each]) => each!);

const HEADINGS = {
  '/': 'Let your staff meet the scam here first',
  '/courses': 'Our Courses',
  '/pricing': 'One plan, with everything in it',
  '/about': 'About CyberShield',
  '/faq': 'Frequently Asked Questions',
  '/privacy-policy': 'Privacy Policy',
  '/terms-of-service': 'Terms of Service',
  '/cookie-policy': 'Cookie Policy',
};
const NOINDEX = '<meta name="robots" content="noindex"/>';

it.each(Object.entries(HEADINGS))(
  'prerenders %s, for search engines too',
  async (path, heading) => {
    const html = await read(`${path}?utm_source=mail`);
    expect(all(html, /<h1[^>]*>(.*?)<\/h1>/g)).toEqual([heading]);
    expect(html).toContain(`<link rel="canonical" href="${BASE_URL}${path}"/>`);
    expect(html).toMatch(/<meta name="description" content=".{50,160}?"/);
    expect(html).not.toContain(NOINDEX);
    expect(html).not.toMatch(/undefined|mailto:|tel:/);
  },
);

it('lists just those pages in the sitemap that robots.txt names', async () => {
  expect(await read('/robots.txt')).toContain(`Sitemap: ${BASE_URL}/sitemap.xml`);
  expect(all(await read('/sitemap.xml'), /<loc>(.*?)<\/loc>/g)).toEqual(
    Object.keys(HEADINGS).map((path) => BASE_URL + path),
  );
});

it('finds every illustration that the site borrows from the lessons', async () => {
  const pages = await Promise.all(['/about', '/nowhere'].map(read));
  expect(pages.map((html) => all(html, /class="(art) /g).length)).toEqual([4, 1]);
});

it.each(['/login', '/courses/any', '/courses/any/module', '/dashboard/admin', '/embed/sign-in'])(
  "gives %s the application's shell, unlisted",
  async (path) => {
    const reply = await get(path);
    expect(reply.status).toBe(200);
    expect(await reply.text()).toContain(NOINDEX);
  },
);

it.each(['/nowhere', '/About', '/dashboard', '/courses/a/b/c', '/%ff', '/render.mjs', '/apiary'])(
  'gives %s the 404 page',
  async (path) => {
    // The router warns of an address that it cannot decode.
    const warnings = vi.spyOn(console, 'warn').mockReturnValue();
    onTestFinished(() => warnings.mockRestore());
    const reply = await get(path);
    expect(reply.status).toBe(404);
    expect(await reply.text()).toContain('Return to Home');
  },
);

it.each([
  ['GET', '/api'],
  ['GET', '/api/v1/nowhere'],
  ['GET', '/embed/v1/a/b'],
  ['GET', '/media/'],
  ['GET', '/assets/..%2Frender.mjs'],
  ['POST', '/pricing'],
])('keeps the JSON error for %s %s', async (method, path) => {
  expect((await (await get(path, { method })).json()).error.code).toBe('NOT_FOUND');
});

it.each([
  ['/terms', '/terms-of-service'],
  ['/privacy', '/privacy-policy'],
])('redirects %s', async (path, to) => {
  const { status, headers } = await get(path);
  expect([status, headers.get('Location')]).toEqual([301, to]);
});

it.each([
  ['/', 'same-origin'],
  ['/nowhere', 'same-origin'],
  ['/profile', 'same-origin'],
  ['/login', null],
  ['/embed/sign-in', null],
])('lets %s run only its own scripts, in no frame', async (path, openerPolicy) => {
  const reply = await get(path);
  const hashes = all(await reply.text(), /<script>(.*?)<\/script>/gs).map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  expect(reply.headers.get('Content-Security-Policy')?.split('; ')).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      `script-src 'self' ${hashes.join(' ')}`,
      "frame-ancestors 'none'",
    ]),
  );
  expect(reply.headers.get('Cross-Origin-Opener-Policy')).toBe(openerPolicy);
});

it('serves every file that a page names, cached for ever and compressed', async () => {
  const paths = all(await read('/'), /(\/assets\/[^"]+)"/g);
  expect(new Set(paths.map((path) => path.split('.').at(-1)))).toEqual(
    new Set(['png', 'svg', 'woff2', 'css', 'js']),
  );
  for (const path of paths) {
    const { status, headers } = await get(path, { headers: { 'Accept-Encoding': 'br' } });
    expect([path, status]).toEqual([path, 200]);
    expect(headers.get('Cache-Control')).toContain('immutable');
    expect(headers.get('Content-Encoding')).toBe(/\.(js|css|svg)$/.test(path) ? 'br' : null);
  }
});

it("shows the operator's details as text from the next request on", async () => {
  const { headers } = await get('/', { method: 'HEAD' });
  const conditional = { headers: { 'If-None-Match': headers.get('ETag')! } };
  expect((await get('/', conditional)).status).toBe(304);

  await changeOperator(server.deps, OPERATOR, {
    legalName: '</script><b>$& Ltd',
    contactEmail: 'hello@example.com',
    testimonials: [{ quote: 'Short and clear.', name: 'Sam Lee' }],
  });
  const home = await (await get('/', conditional)).text();
  expect(home).toContain('What our customers say');
  expect(home).toContain('&lt;/script&gt;&lt;b&gt;$&amp; Ltd');
  expect(home).not.toContain('<b>');
  expect(await read('/pricing')).toContain('href="mailto:hello@example.com?subject=');
});

it("renders a page once until the operator's details change", async () => {
  const documentOf = createDocuments(server.deps);
  const render = vi.fn(async () => '<p>');
  const page = { id: '/', isMissing: false, keepsOpener: false, render };
  await Promise.all([documentOf(page), documentOf(page)]);
  expect(render).toHaveBeenCalledTimes(1);
  await changeOperator(server.deps, OPERATOR, { termsVersion: 'next' });
  await documentOf(page);
  expect(render).toHaveBeenCalledTimes(2);
});
