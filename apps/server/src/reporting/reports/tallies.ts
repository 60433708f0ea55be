import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { RowChange } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { members } from '../../people/members/tables';
import { overseen } from '../../people/members/scope';
import type { MemberActor } from '../../people/sessions/guards';
import { questionTallies, type Tally } from './tables';
import { seesEveryone } from '@cybershield/core';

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

/** An organisation's come from its running totals. A team's or a group's are counted afresh. */
export function readTallies(
  { database: { orm } }: Deps,
  actor: MemberActor,
  whom?: SQL,
): Promise<Tally[]> {
  if (seesEveryone(actor.role) && !whom) {
    return orm
      .select()
      .from(questionTallies)
      .where(eq(questionTallies.organisationId, actor.organisationId));
  }
  return orm.all(
    sql`${sql.raw(TALLY)} from ${members} cross join attempts on attempts.member_id = members.id
      ${sql.raw(ANSWERS)} and ${and(overseen(actor), whom)} ${sql.raw(GROUPS)}`,
  );
}
