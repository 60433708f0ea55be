import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { forReports, type Deps } from '../../platform/deps';
import { createDispatcher } from '../../platform/outbox/deliver';
import type { Job } from '../../platform/domain-parts';
import { DOMAINS, DELIVERY_HANDLERS } from '../domains';
import { cleanUp } from './clean-up';
import { whileClockIsSound } from '../../platform/clock/clock-check';

export const JOBS: Job[] = [
  ...DOMAINS.flatMap(({ jobs = [] }) => jobs),
  { name: 'clean-up', everyMs: 3_600_000, run: whileClockIsSound(cleanUp) },
];

/** Runs the background work until the process is stopping, and then waits for what is under way. */
export async function runJobs(deps: Deps): Promise<void> {
  const { signal } = deps.stopping;
  const outbox = createDispatcher(deps, DELIVERY_HANDLERS, signal);
  const jobs: Job[] = [{ name: 'outbox', everyMs: 500, run: () => outbox.dispatch() }, ...JOBS];
  // Each loop waits on the signal, and Node warns of a leak past ten listeners.
  setMaxListeners(jobs.length + 10, signal);
  const loops = jobs.map(async ({ name, everyMs, run }) => {
    while (!signal.aborted) {
      await run(forReports(deps, 'jobs'), signal).catch((err: unknown) => {
        deps.log.error({ err, name }, 'job failed');
        deps.metrics?.noteJobFailure(name);
      });
      await sleep(everyMs, undefined, { signal }).catch(() => undefined);
    }
  });
  await Promise.all(loops);
  await outbox.settled();
}
