import { and, eq, inArray, isNotNull, not, sql, type SQL } from 'drizzle-orm';
import { isOutstanding } from '../assignments/requirements';
import { requirements } from '../assignments/tables';
import { auditEvent } from '../../platform/audit/record';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { isAtWork } from '../../people/absences/away';
import { members } from '../../people/members/tables';
import { aboutOrganisation } from '../../people/organisations/operations';
import { nextWorkingTime, type Day } from '../../people/calendar/calendar';
import { readProgramme } from '../settings/settings';
import type { MemberActor } from '../../people/sessions/guards';
import { queueRemindersFor, wasSentOn } from './send';

/** Whether the member has had a message on a day or, with no address, their manager has had this requirement. */
export const wasRemindedOn = (today: Day) =>
  sql`iif(${isNotNull(members.email)}, ${wasSentOn(today)}, ${requirements.remindedOn} is ${today})`;

/** Reminds those with unfinished requirements among `which`, still once a day at most and in working hours. */
export async function remindNow(
  deps: Deps,
  actor: MemberActor,
  which: SQL | undefined,
  further: Change[] = [],
) {
  const { orm, write } = deps.database;
  const { organisationId } = actor;
  const { today, timeZone } = await readProgramme(deps, organisationId);
  const people = (condition: SQL | undefined) =>
    sql<number>`count(distinct ${members.id}) filter (where ${condition})`;
  const hasEmail = isNotNull(members.email);
  const wasTold = wasRemindedOn(today);
  const canBeTold = and(isAtWork(today), not(wasTold));
  const chosen = and(which, isOutstanding);
  const ofMember = eq(members.id, requirements.memberId);
  const [counts = { reminded: 0, alreadyToday: 0, noEmail: 0, away: 0 }] = await orm
    .select({
      reminded: people(and(canBeTold, hasEmail)),
      noEmail: people(and(canBeTold, not(hasEmail))),
      alreadyToday: people(and(isAtWork(today), wasTold)),
      away: people(not(isAtWork(today))),
    })
    .from(requirements)
    .innerJoin(members, ofMember)
    .where(chosen);
  const toRemind = orm
    .select({ id: requirements.id })
    .from(requirements)
    .innerJoin(members, ofMember)
    .where(and(chosen, canBeTold));
  await write([
    orm
      .update(requirements)
      .set({ isReminderRequested: true })
      .where(inArray(requirements.id, toRemind)),
    auditEvent(deps, actor, {
      type: 'reminders.requested',
      ...aboutOrganisation(organisationId),
      details: { people: counts.reminded + counts.noEmail },
    }),
    ...further,
  ]);
  await queueRemindersFor(deps, organisationId);
  const now = deps.clock();
  const next = nextWorkingTime(now, timeZone);
  return { ...counts, waitsUntil: next > now ? new Date(next).toISOString() : null };
}
