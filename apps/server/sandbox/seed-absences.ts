import { addDays, DAY_MS } from '@cybershield/core';
import { absenceChanges } from '../src/people/absences/change';
import { readToday } from '../src/people/calendar/today';
import { requireMember } from '../src/people/members/find';
import { OPERATOR } from '../src/platform/audit/record';
import type { Deps } from '../src/platform/deps';
import { SAMPLE_ORGANISATION, staffRecord } from './staff';

/** One comes back after the training falls due, and the other has no day set. */
const AWAY = [
  { name: 'Isla McKay', daysAgo: 20, days: 60 },
  { name: 'Harpreet Gill', daysAgo: 9, days: null },
];

export async function seedAbsences(real: Deps): Promise<void> {
  const { id } = SAMPLE_ORGANISATION;
  for (const { name, daysAgo, days } of AWAY) {
    const deps = { ...real, clock: () => real.clock() - daysAgo * DAY_MS };
    const member = await requireMember(deps, id, staffRecord(name).email);
    const from = await readToday(deps, id);
    const span = { from, until: days === null ? null : addDays(from, days) };
    await deps.database.write(
      await absenceChanges(deps, OPERATOR, [member], span, { setBy: 'admin' }),
    );
  }
}
