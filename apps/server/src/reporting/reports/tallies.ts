import { DAY_MS } from '@cybershield/core';
import { and, eq, gt, inArray, sql, type SQL } from 'drizzle-orm';
import { inBatches } from '../../platform/db/pages';
import type { RowChange } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { members } from '../../people/members/tables';
import { peopleMatching } from '../../people/groups/filter';
import { inOrganisation, inTeamOf, teamLeader } from '../../people/members/scope';
import { teamAskedFor } from '../../people/teams/outsiders';
import type { MemberActor } from '../../people/sessions/guards';
import { questionTallies, teamTallies, type Tally } from './tables';
import type { WhoseAnswers } from './scope';

/** The first finished attempt at each quiz in each cycle, among the members and attempts joined. */
const TALLY = `select members.organisation_id as organisationId, attempts.course_id as courseId,
    attempts.module_id as moduleId, answer.value ->> 'questionId' as questionId, count(*) as asked,
    sum(not answer.value ->> 'correct') as missed, sum(answer.key = 0) as opened,
    sum(answer.key = 0 and attempts.result ->> 'passed') as passed`;
const ANSWERS =
  'cross join json_each(attempts.answers) as answer where number = 1 and finished_at is not null';
const GROUPS = 'group by 1, 2, 3, 4';

const ADD = `insert into question_tallies ${TALLY} from json_each(?) as done
  cross join attempts on (attempts.member_id, attempts.course_id, attempts.cycle, attempts.module_id)
    = (done.value ->> 0, done.value ->> 1, done.value ->> 2, done.value ->> 3)
  cross join members on members.id = attempts.member_id ${ANSWERS} ${GROUPS}
  on conflict do update set asked = asked + excluded.asked, missed = missed + excluded.missed,
    opened = opened + excluded.opened, passed = passed + excluded.passed`;

/** Write it with the answer that finishes a first attempt. */
export const tallyFirstAttempt = (
  memberId: string,
  courseId: string,
  cycle: number,
  moduleId: string,
): RowChange => ({
  statement: ADD,
  row: [memberId, courseId, cycle, moduleId],
  isLast: true,
});

/** How long a large team's totals are used for. They are usually counted again long before. */
export const KEPT_MS = DAY_MS;

const PEOPLE_AT_ONCE = 200;

/** Their ids, as many at a time as one short query can count. */
export async function batchesOf({ database }: Deps, whom: SQL | undefined): Promise<string[][]> {
  const people = await database.orm.select({ id: members.id }).from(members).where(whom);
  const ids = people.map(({ id }) => id);
  return inBatches(ids, PEOPLE_AT_ONCE);
}

export const countTallies = ({ database }: Deps, memberIds: string[]) =>
  database.orm.all<Tally>(
    sql`${sql.raw(TALLY)} from ${members} cross join attempts on attempts.member_id = members.id
      ${sql.raw(ANSWERS)} and ${inArray(members.id, memberIds)} ${sql.raw(GROUPS)}`,
  );

export function sumTallies(tallies: Tally[]): Tally[] {
  const totals = new Map<string, Tally>();
  for (const tally of tallies) {
    const key = [tally.courseId, tally.moduleId, tally.questionId].join('/');
    const total = totals.get(key);
    if (!total) totals.set(key, { ...tally });
    else
      for (const field of ['asked', 'missed', 'opened', 'passed'] as const)
        total[field] += tally[field];
  }
  return [...totals.values()];
}

/** In short queries, so that a large group holds up nobody else's report. */
async function countAfresh(deps: Deps, whom: SQL | undefined): Promise<Tally[]> {
  let tallies: Tally[] = [];
  for (const ids of await batchesOf(deps, whom)) {
    tallies = sumTallies([...tallies, ...(await countTallies(deps, ids))]);
  }
  return tallies;
}

/**
 * An organisation's come from its running totals, and a large team's from its last count, at `countedAt`.
 * A group, or any other team, is counted afresh.
 */
export async function readTallies(
  deps: Deps,
  actor: MemberActor,
  filter: WhoseAnswers,
): Promise<{ tallies: Tally[]; countedAt?: number }> {
  const { orm } = deps.database;
  const team = teamAskedFor(actor, filter.beneath);
  const whom = and(team ? inTeamOf(actor, team) : inOrganisation(actor), peopleMatching(filter));
  if (peopleMatching(filter)) return { tallies: await countAfresh(deps, whom) };
  if (!team) {
    const theirs = eq(questionTallies.organisationId, actor.organisationId);
    return { tallies: await orm.select().from(questionTallies).where(theirs) };
  }
  const counted = await orm
    .select()
    .from(teamTallies)
    .where(
      and(
        eq(teamTallies.managerId, teamLeader(actor, team)),
        gt(teamTallies.countedAt, deps.clock() - KEPT_MS),
      ),
    )
    .get();
  return counted ?? { tallies: await countAfresh(deps, whom) };
}
