import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';
import { OPERATOR } from '../../platform/audit/record';
import { findMember } from '../members/find';
import { members } from '../members/tables';
import { isAway } from './away';
import { absenceChanges } from './change';
import type { Absence, Span } from './tables';

const server = await sharedServer();
const { deps } = server;

async function someone() {
  const { hire, at } = await startProgramme(server);
  const member = (await findMember(deps, (await hire()).id))!;
  const isAwayOn = async (day: string) => {
    const select = deps.database.orm.select({ isAway: isAway(day) }).from(members);
    return Boolean((await select.where(eq(members.id, member.id)).get())!.isAway);
  };
  return {
    async set(day: string, span: Span | null, setBy: Absence['setBy'] = 'admin') {
      at(`2061-${day}T10:00Z`);
      const changes = await absenceChanges(deps, OPERATOR, [member], span, { setBy });
      if (changes.length > 0) await deps.database.write(changes);
      return changes.length > 0;
    },
    awayOn: (...days: string[]) => Promise.all(days.map((day) => isAwayOn(`2061-${day}`))),
  };
}

it('counts a span, and its end, from the day that each was entered', async () => {
  const { set, awayOn } = await someone();
  await set('04-10', { from: '2061-04-01', until: '2061-06-30' });
  expect(await awayOn('04-09', '04-10', '06-30', '07-01')).toEqual([false, true, true, false]);
  await set('05-10', { from: '2061-04-01', until: '2061-04-20' });
  expect(await awayOn('04-10', '05-09', '05-10')).toEqual([true, true, false]);
});

it('lets an import end only a span that an import set', async () => {
  const { set, awayOn } = await someone();
  const span = { from: '2061-04-01', until: null };
  expect(await set('04-01', span, 'import')).toBe(true);
  expect(await set('04-02', { ...span, from: '2061-04-02' }, 'import')).toBe(false);
  expect(await set('04-03', null, 'import')).toBe(true);
  await set('04-05', span);
  expect(await set('04-06', null, 'import')).toBe(false);
  expect(await awayOn('04-02', '04-03', '04-07')).toEqual([true, false, true]);
});
