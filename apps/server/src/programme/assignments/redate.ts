import { and, eq, getTableColumns, inArray, sql, type SQL } from 'drizzle-orm';
import { endOf } from '../../people/calendar/calendar';
import { daysInSql } from '../../people/calendar/days-in-sql';
import type { Change } from '../../platform/db/writer';
import { forReports, type Deps } from '../../platform/deps';
import { throttleCommits } from '../../platform/threads/yielding';
import { readProgramme, type ProgrammeNow } from '../settings/settings';
import { afterAbsences, dueFor, TIMING, UNTIL_BACK } from './due';
import { insertRequirements } from './insert-requirements';
import { requirements } from './tables';

const PER_COMMIT = 200;

const IS_UNFINISHED = sql.raw('duties.closed_at is null and duties.completed_at is null');

const HAS_TIMING = sql.raw(`(duties.timing ->> 'dueOn', duties.timing ->> 'days')
  is (assignments.due_on, assignments.days)`);

/** Its date under its assignment's present timing, absences aside. One from a move or a merge stays. */
function usualDate(): SQL {
  const stored = sql`coalesce(duties.usual_due_on, duties.due_on)`;
  const under = (timing: SQL) => dueFor(timing, sql`duties.assigned_on`, sql`duties.is_starter`);
  return sql`iif(not ${HAS_TIMING} and ${stored} = ${under(sql`duties.timing`)}, ${under(TIMING)}, ${stored})`;
}

/** The dates that some unfinished requirements should have, where they have others. */
function newDates(programme: ProgrammeNow, which: SQL | undefined, now: number): SQL {
  const inSql = daysInSql(programme);
  const { today } = programme;
  const isOver = sql`span.id is null and moved.back_at <= ${now}`;
  return sql`with usual as materialized (
      select duties.id, duties.member_id, duties.due_on, due_at, usual_due_on, days_after_return, away_at, back_at,
        ${usualDate()} as usual_on, ${TIMING} as new_timing, ${HAS_TIMING} as has_timing,
        coalesce(iif(duties.timing ->> 'days' = assignments.days, days_after_return, null), assignments.days) as days
      from duties cross join assignments on assignments.id = duties.assignment_id
      where ${which} and ${IS_UNFINISHED}),
    moved as materialized (
      select *, ${afterAbsences(sql`usual.member_id`, sql`usual_on`, sql`usual.days`)} as new_due_on from usual),
    wanted as materialized (
      select moved.*, nullif(usual_on, new_due_on) as new_usual_due_on, iif(usual_on = new_due_on, null, days) as new_days,
        case when span.back_on is null and span.since_on <= new_due_on then ${UNTIL_BACK}
          when new_due_on = due_on and due_on < ${today} and due_at < ${UNTIL_BACK} then due_at
          else ${inSql.endOf(sql`new_due_on`)} end as new_due_at,
        iif(${isOver}, away_at, ${inSql.startOf(sql`span.since_on`)}) as new_away_at,
        case when ${isOver} then back_at when span.id is not null
          then coalesce(${inSql.startOf(sql`span.back_on`)}, ${UNTIL_BACK}) end as new_back_at
      from moved left join absences as span on span.member_id = moved.member_id and span.ended_at is null
        and (span.back_on is null or span.back_on > ${today}))
    select *, (due_on, away_at, back_at) is not (new_due_on, new_away_at, new_back_at) as is_new_date from wanted
    where is_new_date or not has_timing
      or (due_at, usual_due_on, days_after_return) is not (new_due_at, new_usual_due_on, new_days)`;
}

/** The change that gives requirements their dates where they stand. It is for those that are new in the commit. */
export function setDates(deps: Deps, programme: ProgrammeNow, which: SQL | undefined): Change {
  return deps.database.orm
    .update(requirements)
    .set({
      ...{ dueOn: sql`new_due_on`, dueAt: sql`new_due_at`, timing: sql`new_timing` },
      ...{ usualDueOn: sql`new_usual_due_on`, daysAfterReturn: sql`new_days` },
      ...{ awayAt: sql`new_away_at`, backAt: sql`new_back_at` },
    })
    .from(sql`(${newDates(programme, which, deps.clock())}) as dates`)
    .where(sql`dates.id = duties.id`);
}

/**
 * The changes that bring some members' unfinished requirements in step with their assignment's dates, their
 * absences and the time zone. A new date or span counts from now, so the requirement is closed as it is and
 * another continues it. What is finished stays on time or late, and a day that is over stays over.
 */
export function redateChanges(
  deps: Deps,
  programme: ProgrammeNow,
  which: SQL | undefined,
): Change[] {
  const now = deps.clock();
  const toContinue = sql`select id from (${newDates(programme, which, now)}) where is_new_date`;
  return [
    deps.database.orm
      .update(requirements)
      .set({ closedAt: now, closedBecause: 'continued' })
      .where(sql`duties.id in (${toContinue}) and duties.assigned_at < ${now}`),
    insertRequirements(
      deps,
      {
        ...getTableColumns(requirements),
        continuesId: requirements.id,
        assignedAt: now,
        heldUntil: null,
      },
      sql`duties where ${which} and closed_at = ${now} and closed_because = 'continued' and not exists (
        select 1 from duties as later where later.member_id = duties.member_id and later.continues_id = duties.id)`,
    ),
    setDates(deps, programme, which),
  ];
}

/** Makes what is held for starters begin at midnight in the present time zone. */
async function rezoneHeld(deps: Deps, programme: ProgrammeNow) {
  const { organisationId } = programme;
  const now = deps.clock();
  const startsOn = sql`(select starts_on from members where members.id = duties.member_id)`;
  const at = sql`max(${now}, ${daysInSql(programme).startOf(startsOn)})`;
  const isOut = sql`${eq(requirements.organisationId, organisationId)} and closed_at is null
    and held_until > ${now} and held_until <> ${at}`;
  if ((await forReports(deps, organisationId).database.orm.$count(requirements, isOut)) === 0)
    return;
  const { orm, write } = deps.database;
  await write([orm.update(requirements).set({ heldUntil: at, assignedAt: at }).where(isOut)]);
}

/** Does as `redateChanges` for a whole organisation, in short commits. It is safe to repeat. */
export async function redateRequirements(
  deps: Deps,
  organisationId: string,
  stopping?: AbortSignal,
) {
  const programme = await readProgramme(deps, organisationId);
  const { orm } = forReports(deps, organisationId).database;
  // Working out every date would take seconds, and few can be out of step.
  const dayEnds = await orm
    .selectDistinct({ dueOn: requirements.dueOn, dueAt: requirements.dueAt })
    .from(requirements)
    .where(and(eq(requirements.organisationId, organisationId), IS_UNFINISHED));
  const wrongEnds = dayEnds
    .filter(
      ({ dueOn, dueAt }) => dueOn >= programme.today && dueAt !== endOf(dueOn, programme.timeZone),
    )
    .map(({ dueAt }) => dueAt);
  const suspects = sql`duties.organisation_id = ${organisationId} and (not ${HAS_TIMING}
    or duties.due_at in (select value from json_each(${JSON.stringify(wrongEnds)}))
    or duties.member_id in (select member_id from absences where organisation_id = ${organisationId}))`;
  const rows = await orm.values<[string]>(
    sql`select distinct member_id from (${newDates(programme, suspects, deps.clock())})`,
  );
  for (let from = 0; from < rows.length && !stopping?.aborted; from += PER_COMMIT) {
    const ids = rows.slice(from, from + PER_COMMIT).map((row) => row[0]);
    await throttleCommits(deps, async () => {
      const latest = await readProgramme(deps, organisationId);
      await deps.database.write(redateChanges(deps, latest, inArray(requirements.memberId, ids)));
    });
  }
  await rezoneHeld(deps, programme);
}
