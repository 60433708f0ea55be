import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { createApp } from '../../app/app';
import { listen } from '../http/listen';
import { productRoutes } from '../../app/routes';
import { sharedServer } from '../../../test/support/shared-server';

const { deps } = await sharedServer({ env: { LOG_LEVEL: 'silent' } });

it('gives up on any route whose work never ends', async () => {
  const never = () => new Promise<never>(() => undefined);
  // The same routes at other addresses, so that the probes and files can be made to stall too.
  const stalled = productRoutes().routes.map((route, index) => ({
    ...route,
    ...{ path: `/api/stalled/${index}`, realPath: route.path, respond: never },
  }));
  const settings = { ...deps.settings, limits: { ...deps.settings.limits, seconds: 0.05 } };
  const { server, close } = await listen(
    createApp({ ...deps, settings }, stalled).fetch,
    0,
    '127.0.0.1',
  );
  onTestFinished(close);
  const { port } = server.address() as AddressInfo;

  const asking = stalled.map(async ({ method, path, realPath }) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method: method.toUpperCase() });
    expect([reply.status, (await reply.json()).error.code], realPath).toEqual([503, 'TIMED_OUT']);
  });
  expect((await Promise.all(asking)).length).toBeGreaterThan(100);
});
