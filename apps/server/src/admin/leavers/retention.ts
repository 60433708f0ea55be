import { addDays } from '@cybershield/core';
import { and, eq, exists, isNotNull, lte, sql } from 'drizzle-orm';
import type { Day } from '../../people/calendar/calendar';
import { findMember } from '../../people/members/find';
import { members } from '../../people/members/tables';
import { isEntitled, readEntitlement } from '../../people/organisations/entitlement';
import { aboutOrganisation, requireOrganisation } from '../../people/organisations/operations';
import { organisations } from '../../people/organisations/tables';
import { auditEvent, SCHEDULE, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { throttleCommits } from '../../platform/threads/yielding';
import { readProgramme } from '../../programme/settings/settings';
import { eraseMember } from '../members/erase';
import { queueNotice } from './notice';
import { leaversOf, NOTICE_DAYS, periodEndsWithin, readRetentionPeriod } from './schedule';

/** After this, nobody is erased until the admins have been told again. */
const cancelErasures = ({ database }: Deps, organisationId: string): Change =>
  database.orm
    .update(members)
    .set({ erasesOn: null, changedAt: sql`${members.changedAt}` })
    .where(and(leaversOf(organisationId), isNotNull(members.erasesOn)));

export async function setRetention(
  deps: Deps,
  author: Author,
  organisationId: string,
  months: number | null,
) {
  const { orm, write } = deps.database;
  if ((await requireOrganisation(deps, organisationId)).leaverRetentionMonths === months) return;
  await write([
    orm
      .update(organisations)
      .set({ leaverRetentionMonths: months })
      .where(eq(organisations.id, organisationId)),
    cancelErasures(deps, organisationId),
    auditEvent(deps, author, {
      type: months === null ? 'leaver-retention.ended' : 'leaver-retention.set',
      ...aboutOrganisation(organisationId),
      details: months === null ? {} : { months },
    }),
  ]);
}

/** What a period would do if it were chosen today. */
export async function previewRetention(deps: Deps, organisationId: string, months: number) {
  const { orm } = deps.database;
  const { timeZone, today } = await readProgramme(deps, organisationId);
  const areDue = periodEndsWithin({ months, timeZone, today }, NOTICE_DAYS);
  return {
    leavers: await orm.$count(members, leaversOf(organisationId)),
    erased: await orm.$count(members, and(leaversOf(organisationId), areDue)),
    on: addDays(today, NOTICE_DAYS),
  };
}

async function eraseDue(deps: Deps, organisationId: string, today: Day, stopping?: AbortSignal) {
  const { database } = deps;
  const isDue = and(leaversOf(organisationId), lte(members.erasesOn, today));
  for (const { id } of await database.orm.select({ id: members.id }).from(members).where(isDue)) {
    if (stopping?.aborted) return;
    const stillDue = database.orm
      .select()
      .from(members)
      .where(and(eq(members.id, id), isDue));
    await throttleCommits(deps, () =>
      retryOnConflict(async () => {
        const leaver = await findMember(deps, id, isDue);
        if (leaver)
          await eraseMember(deps, SCHEDULE, leaver, [precondition(database, exists(stillDue))]);
      }),
    );
  }
}

/** Tells admins of the leavers whose period is ending, and erases those whose day has come. */
export async function applyRetention(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const { database } = deps;
  const chosen = await database.orm
    .select({ id: organisations.id })
    .from(organisations)
    .where(isNotNull(organisations.leaverRetentionMonths));
  for (const { id } of chosen) {
    if (stopping?.aborted) return;
    const retention = await readRetentionPeriod(deps, id);
    if (!retention) continue;
    if (isEntitled(await readEntitlement(database, id), deps.clock())) {
      await eraseDue(deps, id, retention.today, stopping);
      await queueNotice(deps, id, retention);
    } else {
      // A lapse leaves data untouched, and its admins can reactivate nobody.
      await database.write([cancelErasures(deps, id)]);
    }
  }
}
