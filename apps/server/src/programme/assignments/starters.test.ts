import { describe, expect, it } from 'vitest';
import { due, startCampaign } from '../../../test/support/campaign';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();

describe('a starter', () => {
  it('is asked for nothing until their start date, and then has their days, with no job', async () => {
    const { hire, on, totals, listed, trend, evidence } = await startCampaign(server, '2061-09-30');
    const ada = await hire({ startsOn: '2061-04-04' });
    on('04-03', '22:59');
    expect([await ada.due(), await listed(), await evidence('2061-03-01', '2061-04-03')]).toEqual([
      [],
      [],
      [],
    ]);
    expect([await totals(), (await trend()).at(-1)]).toMatchObject([
      { assigned: 0 },
      { assigned: 0 },
    ]);
    on('04-03', '23:01');
    expect(await listed()).toMatchObject([{ assignedOn: '2061-04-04', dueOn: '2061-04-18' }]);
    expect([await totals(), (await trend()).at(-1)]).toMatchObject([
      { assigned: 1 },
      { assigned: 1 },
    ]);
  });

  it('has their days from joining if that is later, whatever becomes of the campaign', async () => {
    const { hire, host, redate, on } = await startCampaign(server, '2061-09-30');
    const [mover, staff] = [await hire({ department: 'IT' }), await hire()];
    on('04-10');
    const joiners = [await hire({ startsOn: '2061-04-01' }), await hire()];
    await host.members.change(mover.id, { department: 'Care' });
    await redate({ dueOn: '2061-10-31' });
    for (const each of joiners) expect(await each.due()).toMatchObject(due('04-24'));
    for (const each of [mover, staff]) expect(await each.due()).toMatchObject(due('10-31'));
  });

  it('begins at midnight in a time zone that is chosen meanwhile', async () => {
    const { hire, admin, on } = await startCampaign(server);
    const ada = await hire({ startsOn: '2061-04-04' });
    await admin('PATCH', '/organisation/programme', { timeZone: 'Asia/Tokyo' });
    on('04-03', '15:01');
    expect(await ada.due()).toMatchObject(due('04-18'));
  });

  it('is still one when given their department a few days after joining, but not months after', async () => {
    const { hire, host, on } = await startCampaign(server, '2061-09-30');
    on('03-10');
    const people = [await hire({ department: null }), await hire({ department: null })];
    for (const [index, day, dueOn] of [
      [0, '03-12', '03-26'],
      [1, '06-01', '09-30'],
    ] as const) {
      on(day);
      await host.members.change(people[index]!.id, { department: 'Care' });
      expect(await people[index]!.due()).toMatchObject(due(dueOn));
    }
  });

  it('follows a start date that is given later, moved or taken back', async () => {
    const { hire, host, on, evidence } = await startCampaign(server);
    const [ada, bo] = [await hire(), await hire({ name: 'Bo' })];
    on('04-10');
    const past = await evidence('2061-03-01', '2061-04-09');
    for (const startsOn of ['2061-06-01', '2061-05-01'])
      for (const { id } of [ada, bo]) await host.members.change(id, { startsOn });
    expect(await ada.due()).toEqual([]);
    await host.members.change(bo.id, { startsOn: '2061-04-05' });
    on('05-01');
    expect(await evidence('2061-03-01', '2061-04-09')).toEqual(past);
    expect(await evidence('2061-03-01', '2061-05-01')).toEqual([
      'Ada Reid: 2061-05-15, Not yet due',
      'Bo: 2061-03-31, Overdue',
    ]);
  });
});
