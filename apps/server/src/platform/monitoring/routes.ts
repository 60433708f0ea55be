import { z } from 'zod';
import { facts } from '../db/tables';
import type { Deps } from '../deps';
import { ApiError } from '../http/api-error';
import { route, type Access, type Route } from '../http/route';
import { networkOf } from '../limits/network';
import { hashSecret } from '../secrets/random';
import { anyone, bearerOf } from '../http/access';
import type { Metrics } from './metrics';

const probe = { method: 'get', access: anyone, isProbe: true } as const;
const reply = z.object({ ok: z.boolean() });

const scraper: Access<Metrics> = {
  scheme: null,
  admit(c, { metrics, traffic, settings: { metricsToken = '' } }) {
    if (!metrics) throw new ApiError('NOT_FOUND', 'Set METRICS_TOKEN to turn metrics on.');
    if (hashSecret(bearerOf(c)) === hashSecret(metricsToken)) return metrics;
    const refusal = new ApiError('TOKEN_INVALID', 'Send "Authorization: Bearer <METRICS_TOKEN>".');
    return traffic.countRefusal(networkOf(c.get('address')), refusal);
  },
};

function tryWriting({ database: { orm, write }, clock }: Deps) {
  const fact = { name: 'ready-at', value: String(clock()) };
  return write([
    orm.insert(facts).values(fact).onConflictDoUpdate({ target: facts.name, set: fact }),
  ]);
}

export function monitoringRoutes(): Route[] {
  // Anyone may ask, so those who ask within a second share one write.
  let latest: { at: number; writing: Promise<void> } | undefined;
  return [
    route(
      {
        ...probe,
        path: '/healthz',
        docs: { id: 'checkHealth', summary: 'Check that the database answers', reply },
      },
      async ({ deps }) => {
        await deps.database.requireCurrent();
        return { ok: true };
      },
    ),
    route({ ...probe, path: '/readyz' }, async ({ c, deps }) => {
      if (deps.stopping.signal.aborted) {
        throw new ApiError('SHUTTING_DOWN', 'This process is stopping.', 1);
      }
      await deps.database.requireCurrent();
      const now = deps.clock();
      if (!latest || Math.abs(now - latest.at) >= 1000)
        latest = { at: now, writing: tryWriting(deps) };
      await latest.writing;
      return c.json({ ok: true });
    }),
    route({ ...probe, path: '/metrics', access: scraper }, async ({ c, actor: metrics }) =>
      c.body(await metrics.read(), 200, { 'Content-Type': metrics.contentType }),
    ),
  ];
}
