import { expect, it } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();

it('follows one person through a year, with the dates that they and their admin see', async () => {
  const { hire, assign, host, at, runJobs } = await startProgramme(server);
  const ada = await hire();
  const read = () => host.members.getCompliance(ada.id);
  const only = (status: string, dueOn: string | null, validUntil: string | null = null) => ({
    ...{ status, requirements: [{ courseId: BASICS, status, dueOn, validUntil }] },
  });
  expect(await read()).toEqual({ status: 'unassigned', requirements: [] });
  await assign({ dueOn: '2061-03-31' });
  await assign({ training: [{ courseId: BASICS }], dueOn: '2061-06-30' });
  at('2061-03-31T22:59Z');
  expect(await read()).toEqual(only('due', '2061-03-31'));
  at('2061-03-31T23:01Z');
  expect(await read()).toEqual(only('overdue', '2061-03-31'));
  await ada.passCourse(BASICS);
  expect(await read()).toEqual(only('up-to-date', null, '2062-04-01'));

  await ada.away('2062-03-01');
  at('2062-04-01T12:00Z');
  await runJobs();
  at('2062-06-01T12:00Z');
  expect(await read()).toEqual(only('away', null));
  await ada.back();
  expect([await read(), await ada.due()]).toMatchObject([
    only('due', '2062-07-01'),
    [{ dueOn: '2062-07-01' }, { dueOn: '2062-07-01' }],
  ]);
  await host.members.deactivate(ada.id);
  expect(await read()).toEqual({ status: 'unassigned', requirements: [] });
});

it('keeps a completion valid for the notice that a shorter interval gives', async () => {
  const { hire, assign, host, admin, at } = await startProgramme(server);
  const ada = await hire();
  await assign();
  await ada.inModule('introduction').pass();
  at('2061-09-01T12:00Z');
  await admin('PUT', '/organisation/auto-reset', { interval: '3months' });
  expect(await host.members.getCompliance(ada.id)).toMatchObject({
    status: 'up-to-date',
    requirements: [{ validUntil: '2061-10-01' }],
  });
});
