import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { findModule } from '../../../test/support/api';
import { DIST } from '../../../test/support/scratch';
import { startServer } from '../../../test/support/server';
import { sharedServer } from '../../../test/support/shared-server';
import { keepPreviousAssets, placesOf } from './previous-assets';

const server = await sharedServer();
const get = (path: string, headers = {}, method = 'GET') =>
  fetch(server.url + path, { headers, method });

const [step] = findModule('introduction').module.steps;
const track = step?.type === 'video' ? step.track : undefined;

it.each(['br', 'gzip', 'identity'])('serves the script with %s encoding', async (encoding) => {
  const reply = await get('/embed/v1/cyber.js', { 'Accept-Encoding': encoding });
  expect(reply.headers.get('Content-Encoding') ?? 'identity').toBe(encoding);
  expect(reply.headers.get('Content-Type')).toBe('text/javascript; charset=utf-8');
  expect(await reply.text()).toBe(readFileSync(join(DIST, 'embed/cyber.js'), 'utf8'));
});

it('has browsers revalidate the entry script', async () => {
  const { headers } = await get('/embed/v1/cyber.js', {}, 'HEAD');
  expect(headers.get('Cache-Control')).toBe('no-cache');
  const conditional = { 'If-None-Match': headers.get('ETag'), 'Cache-Control': 'max-age=0' };
  expect((await get('/embed/v1/cyber.js', conditional)).status).toBe(304);
});

it('serves any range of a video, under a hashed name that caches for ever', async () => {
  const { url, captionsUrl } = track!;
  const file = readFileSync(join(DIST, url));
  expect(url).toMatch(/-[0-9a-f]{16}\.mp4$/);
  for (const [range, bytes] of [
    ['10-19', file.subarray(10, 20)],
    ['-5', file.subarray(-5)],
    [`${file.length - 3}-`, file.subarray(-3)],
  ] as const) {
    const reply = await get(url, { Range: `bytes=${range}` });
    expect(reply.status).toBe(206);
    expect(reply.headers.get('Cache-Control')).toContain('immutable');
    expect(Buffer.from(await reply.arrayBuffer())).toEqual(bytes);
  }
  expect((await get(url, { Range: `bytes=${file.length}-` })).status).toBe(416);
  expect((await get(captionsUrl)).headers.get('Content-Type')).toContain('text/vtt');
});

it.each([
  '/',
  '/login',
  '/api/v1/courses',
  '/api/v1/preview/courses/cybershield-basics/modules/introduction',
  '/api/v1/openapi.json',
  '/api/v1/reference',
  '/scorm/v1/runtime.js',
  track!.captionsUrl,
])('compresses %s in either way', async (path) => {
  const plain = await (await get(path, { 'Accept-Encoding': 'identity' })).text();
  for (const encoding of ['br', 'gzip']) {
    const reply = await get(path, { 'Accept-Encoding': encoding });
    expect(reply.headers.get('Content-Encoding')).toBe(encoding);
    expect(reply.headers.get('Vary')).toContain('Accept-Encoding');
    expect(await reply.text()).toBe(plain);
  }
});

it("serves an earlier release's code for 30 days, and keeps this one's for as long as it runs", async () => {
  const own = await startServer();
  onTestFinished(own.stop);
  await keepPreviousAssets(own.deps);
  const { kept } = placesOf(own.deps, 'embed');
  const current = readdirSync(kept);
  writeFileSync(join(kept, 'quiz-earlier0.js.gz'), gzipSync('export {}'));
  const statusAfter = async (days: number) => {
    own.wait(days * 86_400_000);
    await keepPreviousAssets(own.deps);
    return (await fetch(`${own.url}/embed/v1/quiz-earlier0.js`)).status;
  };
  expect([await statusAfter(29), await statusAfter(2)]).toEqual([200, 404]);
  expect(readdirSync(kept)).toEqual(current);
});

it.each([
  '/media/..%2Fcatalogue.json',
  '/media/..%5Ccatalogue.json',
  '/media/%252e%252e%252fcatalogue.json',
  '/embed/v1/..%2Fserver%2Fcli.js',
  '/media/%00',
  '/media/%ff',
  '/media/%2F',
  `/media/${'x'.repeat(400)}`,
  '/embed/v1/absent.js',
])('serves nothing at %s', async (path) => {
  const reply = await get(path, { 'Accept-Encoding': 'identity' });
  expect(reply.status).toBe(404);
  expect(reply.headers.get('Cache-Control')).toBe('no-store');
});
