import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { audit } from './support/audit';
import { startLoad, type Load } from './support/load';
import { sharedSite } from './support/site';

/** `npm run test:kill` runs in this mode. */
const IS_LONG = process.env.MODE === 'long';
const ROUNDS = Number(process.env.KILL_ROUNDS ?? (IS_LONG ? 100 : 2));
const TIMEOUT_MS = 120_000 + ROUNDS * 30_000;

const site = await sharedSite();
const { lms } = site;

function loadOn(processes: number) {
  const load = startLoad(site, site.urls.slice(0, processes));
  onTestFinished(() => load.stop());
  return load;
}

async function gradeIsInHand() {
  const since = lms.calls.length;
  lms.breakCalls(/scores/, 'hang');
  await expect
    .poll(() => lms.calls.slice(since).join(), { timeout: 50_000 })
    .toMatch(/scores hang/);
}

const counts = fc.sample(fc.integer({ min: 1, max: 200 }), {
  seed: 1,
  numRuns: ROUNDS,
  unbiased: true,
});

/** When a round ends. A moment that follows straight on a reply leaves no time to save late. */
function momentOf(round: number, load: Load): Promise<void> {
  if (round % 5 === 0) return load.acknowledged('certificate');
  if (round % 5 === 1) return gradeIsInHand();
  if (round % 5 === 2) return load.acknowledged('invitation');
  return load.acknowledged('action', counts[round]);
}

it.each([1, 2])(
  `loses nothing acknowledged in ${ROUNDS} rounds of kill -9 under load, with %i serving`,
  async (processes) => {
    const all = [0, 1].slice(0, processes);
    const running = await Promise.all(all.map((index) => site.start(index)));
    const load = loadOn(processes);
    for (let round = 0; round < ROUNDS; round++) {
      await momentOf(round, load);
      // Of two, first one dies while the other serves on, then both, then the other.
      const isLast = round === ROUNDS - 1;
      const doomed = all.filter((index) => processes === 1 || isLast || round % 3 !== 2 * index);
      await Promise.all(doomed.map((index) => running[index]!.stop('SIGKILL')));
      lms.mend();
      if (!isLast)
        await Promise.all(doomed.map(async (index) => (running[index] = await site.start(index))));
    }
    await load.stop();

    const totals = await audit(site, load.ledger);
    expect(Math.min(totals.certificates, totals.mails)).toBeGreaterThan(0);
    if (IS_LONG) console.log({ processes, ...totals, ...load.ledger.failures });
  },
  TIMEOUT_MS,
);

it('breaks no request and repeats no message when two processes get SIGTERM under load', async () => {
  const running = await Promise.all([site.start(0), site.start(1)]);
  const load = loadOn(2);
  await load.acknowledged('invitation', 8);
  for (const process of running.reverse()) {
    await load.acknowledged('action', 30);
    expect(await process.stop('SIGTERM')).toBe(0);
    expect(process.output()).toBe('');
  }
  await load.stop();
  // A connection that was refused carried no request, so a proxy can safely try another process.
  expect(Object.keys(load.ledger.failures)).toEqual(['ECONNREFUSED']);
  expect(await audit(site, load.ledger)).toMatchObject({ repeats: 0 });
});
