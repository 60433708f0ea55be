import type { Action } from '@cybershield/core';
import type { CyberShieldError } from '@cybershield/sdk';
import { Hono } from 'hono';
import type { StandIn } from './backend';

const MODULE = 'courses/:courseId/modules/:moduleId';

/** The learner's part of the API, over a stand-in. Any token will do. */
export function routesOver(backend: StandIn) {
  const act = ({ courseId, moduleId }: { courseId: string; moduleId: string }, action: Action) =>
    backend.act(courseId, moduleId, { cycle: 1, action });
  const api = new Hono();

  api.get('/courses', async (c) => c.json(await backend.getCatalogue()));
  api.on('GET', ['/me/brand', '/brands/:id'], async (c) =>
    c.json({ brand: await backend.getBrand() }),
  );
  api.get('/me/progress', async (c) => c.json(await backend.getProgress()));
  api.post('/me/name', async (c) => c.json({ needsName: await backend.giveName() }));
  api.post('/me/sign-out', (c) => c.json({}));

  for (const prefix of ['', '/preview'] as const) {
    api.get(`${prefix}/${MODULE}`, async (c) =>
      Response.json(await backend.getModule(c.req.param('courseId'), c.req.param('moduleId'))),
    );
  }
  api.get(`/me/${MODULE}`, async (c) =>
    Response.json(await act(c.req.param(), { id: 'only-looking', type: 'open' })),
  );
  for (const prefix of ['/me', '/preview'] as const) {
    api.post(`${prefix}/${MODULE}/actions`, async (c) => {
      const { action } = await c.req.json<{ action: Action }>();
      // Free access hands `saved` back unread, and the record here ends with the story anyway.
      return Response.json({ ...(await act(c.req.param(), action)), saved: 'in-memory' });
    });
    api.post(`${prefix}/${MODULE}/practice`, async (c) => {
      const { courseId, moduleId } = c.req.param();
      return Response.json(await backend.practise?.(courseId, moduleId, await c.req.json()));
    });
  }

  api.get('/me/certificates', async (c) => {
    const { limit = 10, offset = 0 } = c.req.query();
    return c.json(await backend.listCertificates({ limit: Number(limit), offset: Number(offset) }));
  });
  api.get('/me/certificates/:id/pdf', async () => {
    const { blob, fileName } = await backend.downloadCertificate();
    const headers = { 'Content-Disposition': `attachment; filename*=UTF-8''${fileName}` };
    return new Response(blob, { headers });
  });

  return api.onError((thrown) => {
    const { code, message, status } = thrown as CyberShieldError;
    // No status means no reply, so the request fails as it would with the network down.
    if (!status) throw thrown;
    return Response.json({ error: { code, message, requestId: 'stand-in' } }, { status });
  });
}
