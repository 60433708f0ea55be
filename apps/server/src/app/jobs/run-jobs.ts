import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { keepPreviousAssets } from '../../web/assets/previous-assets';
import { repairRequirements } from '../../programme/assignments/repair';
import { reconcile, sendBillingNotices } from '../../billing/subscriptions/jobs';
import { forReports, type Deps } from '../../platform/deps';
import { resumeImports } from '../../admin/imports/apply';
import { createDispatcher } from '../../platform/outbox/deliver';
import { queueReminders } from '../../programme/reminders/send';
import { runAutoResets } from '../../programme/resets/auto-reset';
import { cleanUp } from './clean-up';
import { whileClockIsSound } from '../../platform/clock/clock-check';
import { endFarOffWaits } from '../../platform/clock/clock-repair';

/** Each is safe to repeat and to run in several processes, and catches up after downtime. */
export const JOBS = [
  { name: 'kept-code', everyMs: 3_600_000, run: whileClockIsSound(keepPreviousAssets) },
  { name: 'auto-reset', everyMs: 3_600_000, run: whileClockIsSound(runAutoResets) },
  { name: 'clock-repair', everyMs: 300_000, run: endFarOffWaits },
  { name: 'imports', everyMs: 30_000, run: resumeImports },
  { name: 'duties', everyMs: 3_600_000, run: whileClockIsSound(repairRequirements) },
  { name: 'reminders', everyMs: 300_000, run: whileClockIsSound(queueReminders) },
  { name: 'reconcile', everyMs: 900_000, run: reconcile },
  { name: 'billing-notices', everyMs: 900_000, run: whileClockIsSound(sendBillingNotices) },
  { name: 'clean-up', everyMs: 3_600_000, run: whileClockIsSound(cleanUp) },
];

/** Runs the background work until the process is stopping, and then waits for what is under way. */
export async function runJobs(deps: Deps): Promise<void> {
  const { signal } = deps.stopping;
  const outbox = createDispatcher(deps, signal);
  const jobs: typeof JOBS = [
    { name: 'outbox', everyMs: 500, run: () => outbox.dispatch() },
    ...JOBS,
  ];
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
