import { and, inArray } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { readToday } from '../calendar/today';
import type { MemberRef } from '../members/events';
import { isCurrent } from './away';
import { absences } from './tables';

export const absenceSchema = z
  .object({
    from: z.iso.date(),
    until: z.iso.date().nullable().meta({ description: 'The last day away, if it is known.' }),
  })
  .meta({ id: 'Absence' })
  .nullable()
  .meta({ description: 'Time away that is under way or still to come.' });

export const absenceFields = {
  absence: absenceSchema,
  isAway: z.boolean().meta({ description: 'Whether they are away today.' }),
};

/** Gives `absenceFields` for each of some members of one organisation. */
export async function viewAbsences(deps: Deps, people: MemberRef[]) {
  const today = await readToday(deps, people[0]?.organisationId ?? '');
  const ids = people.map(({ id }) => id);
  const rows = await deps.database.orm
    .select()
    .from(absences)
    .where(and(inArray(absences.memberId, ids), isCurrent(today)));
  return (id: string) => {
    const span = rows.find(({ memberId }) => memberId === id);
    return {
      absence: span ? { from: span.from, until: span.until } : null,
      isAway: span !== undefined && span.sinceOn <= today,
    };
  };
}
