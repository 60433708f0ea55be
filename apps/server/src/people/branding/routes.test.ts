import { LOGO_LIMITS } from '@cybershield/core';
import { expect, it } from 'vitest';
import {
  BRAND_PATH,
  brandAsFinch,
  FINCH,
  pngOf,
  sendLogo,
  SVG_LOGO,
} from '../../../test/support/brand';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const org = await server.organisation();
const admin = await org.leader();
const save = (changed: object, as = admin) => as.call('PUT', BRAND_PATH, { ...FINCH, ...changed });
const saved = async () => (await admin.get(BRAND_PATH)).body;
const statusOf = async (path: string) => (await fetch(server.url + path)).status;

/** The markers of a JPEG of this size, with no picture between them. */
function jpegOf(width: number, height: number) {
  const size = [height, width].map((side) => side.toString(16).padStart(4, '0')).join('');
  return Buffer.from(
    `ffd8ffe000104a46494600010100000100010000ffc0000b08${size}01011100ffd9`,
    'hex',
  );
}

it('keeps a brand, audits each change, and goes back to none', async () => {
  expect(await saved()).toEqual({ settings: null, brand: null });
  const logo = await brandAsFinch(admin);
  await save({ logoId: logo.id, accent: 'Teal' });
  await save({ logoId: logo.id, accent: '#008080' });
  expect(await saved()).toMatchObject({
    settings: { ...FINCH, accent: '#008080' },
    brand: { logo, contact: { name: FINCH.contactName }, signatory: { name: 'Siân Hughes' } },
  });
  const { body } = await server.visitor().get(`/brands/${org.id}`);
  expect(body.brand).toMatchObject({ logo, contact: null, signatory: null });

  await admin.call('DELETE', BRAND_PATH);
  expect(await saved()).toEqual({ settings: null, brand: null });
  expect(await statusOf(logo.url)).toBe(404);
  expect((await server.auditOf(org.id)).filter((type) => type.startsWith('brand.'))).toEqual([
    'brand.logo-uploaded',
    'brand.changed',
    'brand.changed',
    'brand.removed',
  ]);
});

it.each([
  [{ accent: 'blurple' }, 'accent: Enter a solid colour'],
  [{ accent: '#fff;}body{display:none' }, 'accent: Enter a solid colour'],
  [{ radius: 25 }, 'radius: Enter a whole number from 0 to 24'],
  [{ productName: ' ' }, 'productName: Enter a product name'],
  [{ contactName: '' }, 'contactName: Enter the name'],
  [{ contactEmail: 'desk' }, 'contactEmail: Enter a valid'],
  [{ logoId: 'unknown' }, 'Choose its file again'],
])('refuses %j, and changes nothing', async (changed, words) => {
  const before = await saved();
  const { status, body } = await save(changed);
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(words)]);
  expect(await saved()).toEqual(before);
});

it.each([
  ['image/png', pngOf(8, 8)],
  ['image/jpeg', jpegOf(8, 8)],
  ['image/svg+xml', Buffer.from(SVG_LOGO)],
])('knows %s by its bytes, and serves it for good, in a sandbox', async (type, file) => {
  const response = await fetch(server.url + (await sendLogo(admin, file)).body.url);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(file);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': type,
    'cache-control': expect.stringContaining('immutable'),
    'content-security-policy': expect.stringMatching(/^default-src 'none';.*; sandbox$/),
    'x-content-type-options': 'nosniff',
  });
});

it.each([
  ['a page', '<html><svg xmlns="http://www.w3.org/2000/svg"></svg></html>', undefined, 'not a PNG'],
  ['a GIF', 'GIF89a\x01\x00\x01\x00', undefined, 'not a PNG'],
  ['half a PNG', pngOf(8, 8).subarray(0, 40), undefined, 'damaged'],
  ['too many bytes', SVG_LOGO.padEnd(LOGO_LIMITS.bytes + 1), undefined, 'limit is 512 kB'],
  ['too many pixels', jpegOf(4097, 8), undefined, '4097 by 8 pixels'],
  ['a print copy that is too large', SVG_LOGO, pngOf(721, 1), 'at most 720 by 180'],
  ['a print copy that is no PNG', SVG_LOGO, jpegOf(8, 8), 'must be a PNG'],
  ['a blank picture', SVG_LOGO, pngOf(1, 1), 'blank'],
])('refuses a logo of %s', async (_, file, print, words) => {
  const { outcome, body } = await sendLogo(admin, file, print);
  expect(outcome).toBe('400 LOGO_INVALID');
  expect(body.error.message).toContain(words);
});

it('gives a white logo a dark backdrop, and keeps no draft but the latest', async () => {
  const inUse = await brandAsFinch(admin);
  const white = (await sendLogo(admin, SVG_LOGO, pngOf(8, 8, 255))).body;
  const black = (await sendLogo(admin, SVG_LOGO, pngOf(8, 8, 0))).body;
  expect([white.backdrop, black.backdrop]).toEqual(['#172033', '#ffffff']);
  const statuses = await Promise.all([inUse, white, black].map(({ url }) => statusOf(url)));
  expect(statuses).toEqual([200, 404, 200]);
});

it("lets no organisation use or remove another's logo", async () => {
  const logo = await brandAsFinch(admin);
  const rival = await (await server.organisation()).leader();
  expect((await save({ logoId: logo.id }, rival)).outcome).toBe('400 LOGO_INVALID');
  expect((await brandAsFinch(rival)).id).toBe(logo.id);
  await rival.call('DELETE', BRAND_PATH);
  expect(await statusOf(logo.url)).toBe(200);
});

it('previews a name as text, and saves nothing', async () => {
  const before = await saved();
  const draft = { ...FINCH, productName: '<b>R&D</b>' };
  const { mail } = (await admin.post(`${BRAND_PATH}/preview`, draft)).body;
  expect(mail.html).toContain('&lt;b&gt;R&amp;D&lt;/b&gt;');
  expect((await admin.post(`${BRAND_PATH}/sample-certificate`, draft)).body).toMatch(/^%PDF/);
  expect(await saved()).toEqual(before);
});
