import { DAY_MS } from '@cybershield/core';
import { expect, it, onTestFinished } from 'vitest';
import { pauseLane } from '../../platform/outbox/pauses';
import { queueReminders } from '../../programme/reminders/send';
import { startProgramme } from '../../../test/support/programme';
import { startServer } from '../../../test/support/server';
import { confirmClock } from '../../platform/clock/clock-check';
import { JOBS } from './run-jobs';

/** Ada has finished, Bea has not, and the jobs have run. */
async function underWay() {
  const server = await startServer();
  onTestFinished(server.stop);
  const { hire, assign, at } = await startProgramme(server);
  const [ada, bea] = [
    await hire({ email: 'ada@x.example' }),
    await hire({ email: 'bea@x.example' }),
  ];
  await assign();
  await ada.inModule('introduction').pass();
  /** Gives why any job failed. */
  async function runAll() {
    const faults: string[] = [];
    for (const { run } of JOBS) await run(server.deps).catch((error) => faults.push(error.message));
    return faults;
  }
  const effects = async () => ({
    resets: (await server.auditOf(ada.id)).filter((type) => type === 'course.reset').length,
    mail:
      (await server.mailTo('ada@x.example')).length + (await server.mailTo('bea@x.example')).length,
  });
  await runAll();
  return { server, at, bea, runAll, effects };
}

it('holds resets and mail while the clock is a year ahead, and carries on once it is corrected', async () => {
  const { server, at, bea, runAll, effects } = await underWay();
  const before = await effects();
  // This one is still in the outbox when the clock jumps.
  at('2061-03-31T10:00Z');
  await queueReminders(server.deps);
  at('2062-03-15T10:00Z');
  for (let run = 0; run < 2; run++)
    expect(await runAll()).toContainEqual(expect.stringMatching('confirm-clock'));
  expect(await effects()).toEqual(before);
  expect(await bea.due()).toMatchObject([{ isOverdue: true }]);

  at('2061-03-08T10:00Z');
  expect([await runAll(), await effects()]).toEqual([[], before]);
});

it('catches up once the operator confirms the clock', async () => {
  const { server, at, runAll, effects } = await underWay();
  at('2062-03-15T10:00Z');
  await confirmClock(server.deps);
  expect(await runAll()).toEqual([]);
  expect((await effects()).resets).toBe(1);
});

it('carries on by itself after a shorter gap, or a clock that fell behind', async () => {
  const { server, runAll } = await underWay();
  for (const days of [34, 34, -400, 400]) {
    server.wait(days * DAY_MS);
    expect(await runAll()).toEqual([]);
  }
});

it('sends what was queued or paused while the clock was ahead, once it is corrected', async () => {
  const { server, at, runAll } = await underWay();
  const { email } = await server.account();
  at('2062-03-15T10:00Z');
  await server.visitor().post('/auth/forgot-password', { email });
  await server.deps.database.write([pauseLane(server.deps, 'mail', server.deps.clock() + 1000)]);
  at('2061-03-08T10:00Z');
  await runAll();
  expect(await server.mailTo(email)).toMatchObject([{ subject: 'Reset your password' }]);
});
