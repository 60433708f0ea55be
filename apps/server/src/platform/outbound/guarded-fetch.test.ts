import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, expect, it } from 'vitest';
import {
  createGuardedFetch,
  isPublicAddress,
  type FetchFailure,
  type Guard,
  type Outgoing,
} from './guarded-fetch';

let connections = 0;
const server = createServer((request, response) => {
  if (request.url === '/hang') return;
  if (request.url === '/redirect') return void response.writeHead(302, { Location: '/' }).end();
  if (request.url === '/drip') return void response.write('.');
  if (request.url !== '/endless') return void request.pipe(response);
  const pour = () => response.write(Buffer.alloc(65_536));
  response.on('drain', pour);
  pour();
}).on('connection', () => (connections += 1));
await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
afterAll(() => server.close().closeAllConnections());

const { port } = server.address() as AddressInfo;
const listed = `http://lms.example:${port}`;
const guard = { privateOrigins: [listed], resolve: async () => ['127.0.0.1'] };
const outcome = (url: string, more?: Partial<Guard>, outgoing?: Outgoing) =>
  createGuardedFetch({ ...guard, ...more })(url, outgoing).then(
    ({ status }) => status,
    ({ reason }: FetchFailure) => reason,
  );

it('calls a private origin that the operator has listed', async () => {
  const answer = await createGuardedFetch(guard)(`${listed}/echo`, { body: 'Siân' });
  expect(answer).toMatchObject({ status: 200, text: 'Siân' });
});

it.each([
  `https://lms.example:${port}/`,
  `http://other.example:${port}/`,
  `https://127.0.0.1:${port}/`,
  `https://0x7f.1:${port}/`,
  `https://[::ffff:127.0.0.1]:${port}/`,
  `https://localhost:${port}/`,
  'not an address',
])('refuses %s without connecting', async (url) => {
  const before = connections;
  expect(await outcome(url)).toBe('not-allowed');
  expect(connections).toBe(before);
});

it('tells public addresses from every other kind', () => {
  const others = ['0.0.0.0', '10.1.2.3', '100.64.0.1', '169.254.1.1', '172.31.0.1', '192.168.0.1'];
  others.push('224.0.0.1', '::', '::1', '::a01:203', 'fe80::1', 'fd00::1', '::ffff:10.1.2.3');
  others.push('64:ff9b::a01:203', '2002:a01:203::');
  expect(others.filter(isPublicAddress)).toEqual([]);
  expect(['81.2.69.142', '2a02:c7c::1'].every(isPublicAddress)).toBe(true);
});

it('gives up on a redirect, a silence, a trickle and a flood', async () => {
  expect(await outcome(`${listed}/redirect`)).toBe('redirect');
  expect(await outcome(`${listed}/hang`, { timeoutMs: 50 })).toBe('timeout');
  expect(await outcome(`${listed}/drip`, { timeoutMs: 50 })).toBe('timeout');
  expect(await outcome(`${listed}/endless`)).toBe('too-large');
});

it('can take the status alone from an endless reply', async () => {
  expect(await outcome(`${listed}/endless`, {}, { mostBytes: 0 })).toBe(200);
});

it('reports a name that does not resolve', async () => {
  const resolve = () => Promise.reject(Object.assign(new Error(), { code: 'ENOTFOUND' }));
  expect(await outcome(listed, { resolve })).toBe('unreachable');
});
