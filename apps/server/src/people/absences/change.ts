import { addDays } from '@cybershield/core';
import { and, inArray, isNull, sql } from 'drizzle-orm';
import { auditEventEach, type Author } from '../../platform/audit/record';
import { NOW } from '../../platform/db/changed-at';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { eventChanges } from '../../platform/events';
import type { Day } from '../calendar/calendar';
import { readToday } from '../calendar/today';
import { membersUpdated, type MemberRef } from '../members/events';
import { members } from '../members/tables';
import { isCurrent } from './away';
import { absencesChanged } from './events';
import { absences, type Absence, type Span } from './tables';

/** The change that stops members' spans from counting, from today on. */
export const endSpans = ({ database, clock }: Deps, memberIds: string[], today: Day): Change =>
  database.orm
    .update(absences)
    .set({ endedAt: clock(), backOn: sql`min(coalesce(${absences.backOn}, ${today}), ${today})` })
    .where(and(inArray(absences.memberId, memberIds), isNull(absences.endedAt)));

function addSpans(
  { database, clock }: Deps,
  memberIds: string[],
  { from, until, setBy }: Span & Pick<Absence, 'setBy'>,
  today: Day,
): Change {
  const unbrokenSince = sql`(select min(since_on) from absences as earlier
    where earlier.member_id = members.id and earlier.since_on < ${today} and earlier.back_on = ${today})`;
  const backOn = until && addDays(until, 1);
  const sinceOn = from > today ? from : sql`coalesce(${unbrokenSince}, ${today})`;
  return database.orm.insert(absences).select(
    sql`select null, organisation_id, id, ${from}, ${until}, ${setBy}, ${clock()}, ${sinceOn}, ${backOn}, null
      from members where ${inArray(members.id, memberIds)}`,
  );
}

/** Whether a member's current span is to give way. */
function isReplaced(current: Absence | undefined, span: Span | null, setBy: Absence['setBy']) {
  if (!current) return span !== null;
  if (setBy === 'import') return current.setBy === 'import' && span === null;
  return current.from !== span?.from || current.until !== span.until || current.setBy !== setBy;
}

/**
 * The changes that give some members of one organisation a span in place of any that they have or, with
 * null, end theirs. Either counts from today. An import adds a span only for those with none, and ends
 * only its own. Put them after the changes that create the members. Pass `raisesUpdate: false` where the
 * commit already raises `membersCreated` or `membersUpdated` for them.
 */
export async function absenceChanges(
  deps: Deps,
  author: Author,
  people: MemberRef[],
  given: Span | null,
  { setBy, raisesUpdate = true }: Pick<Absence, 'setBy'> & { raisesUpdate?: boolean },
): Promise<Change[]> {
  const { database } = deps;
  const organisationId = people[0]?.organisationId;
  if (organisationId === undefined) return [];
  const today = await readToday(deps, organisationId);
  // One that is over already has no day left to count, and only ends what they have.
  const span = given?.until && given.until < today ? null : given;
  const theirs = and(
    inArray(
      absences.memberId,
      people.map(({ id }) => id),
    ),
    isCurrent(today),
  );
  const read = await database.orm.select().from(absences).where(theirs);
  const current = new Map(read.map((each) => [each.memberId, each]));
  const changed = people.filter(({ id }) => isReplaced(current.get(id), span, setBy));
  const ids = changed.map(({ id }) => id);
  if (ids.length === 0) return [];

  const checksum = read.reduce((sum, { id }) => sum + id, 0);
  // The audit event holds no dates, since it outlives the person's erasure.
  const type = span ? 'member.away' : 'member.back';
  return [
    precondition(database, sql`(select total(id) from absences where ${theirs}) = ${checksum}`),
    endSpans(deps, ids, today),
    ...(span ? [addSpans(deps, ids, { ...span, setBy }, today)] : []),
    database.orm.update(members).set({ changedAt: NOW }).where(inArray(members.id, ids)),
    auditEventEach(deps, author, { type, organisationId }, ids),
    ...(await eventChanges(deps, absencesChanged, changed)),
    ...(raisesUpdate ? await eventChanges(deps, membersUpdated, changed) : []),
  ];
}
