import { statfs } from 'node:fs/promises';
import { count, min, ne } from 'drizzle-orm';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Settings } from '../config/settings';
import type { Database } from '../db/database';
import type { Traffic } from '../limits/traffic';
import { outbox } from '../outbox/tables';

/** One process's figures. Routes are named by their patterns, so no label holds anyone's data. */
export function openMetrics(
  database: Database,
  traffic: Traffic,
  { dataDir }: Settings,
  clock: () => number,
) {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const about = <Label extends string>(name: string, help: string, ...labelNames: Label[]) => ({
    ...{ name: `cybershield_${name}`, help, labelNames, registers: [register] },
  });
  const requests = new Counter(
    about('requests_total', 'Replies sent', 'method', 'route', 'status'),
  );
  const durations = new Histogram({
    ...about('request_seconds', 'Time until a reply begins', 'route'),
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
  });
  const jobFailures = new Counter(about('job_failures_total', 'Failed runs of a job', 'job'));
  const underWay = new Gauge(about('requests_under_way', 'Places taken, of REQUESTS_AT_ONCE'));
  const freeBytes = new Gauge(about('disk_free_bytes', 'Room left for DATA_DIR'));
  const deliveries = new Gauge(about('deliveries', 'Not yet delivered', 'kind', 'status'));
  const delay = new Gauge(about('delivery_delay_seconds', 'How overdue the oldest is', 'kind'));

  async function readOutbox() {
    const groups = await database
      .reportsOrmFor('metrics')
      .select({
        kind: outbox.kind,
        status: outbox.status,
        total: count(),
        dueAt: min(outbox.dueAt),
      })
      .from(outbox)
      .where(ne(outbox.status, 'delivered'))
      .groupBy(outbox.kind, outbox.status);
    deliveries.reset();
    delay.reset();
    for (const { kind, status, total, dueAt } of groups) {
      deliveries.set({ kind, status }, total);
      if (status === 'queued') delay.set({ kind }, Math.max(0, clock() - (dueAt ?? 0)) / 1000);
    }
  }

  return {
    contentType: register.contentType,
    noteRequest(method: string, route: string, status: number, ms: number) {
      requests.inc({ method, route, status });
      durations.observe({ route }, ms / 1000);
    },
    noteJobFailure: (job: string) => jobFailures.inc({ job }),
    async read(): Promise<string> {
      underWay.set(traffic.underWay());
      // The process's own figures matter most when the disk or the database is failing.
      await Promise.allSettled([
        statfs(dataDir).then(({ bavail, bsize }) => freeBytes.set(bavail * bsize)),
        readOutbox(),
      ]);
      return register.metrics();
    },
  };
}
export type Metrics = ReturnType<typeof openMetrics>;
