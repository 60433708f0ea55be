import { and, eq, exists, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { pageOf, readPage } from '../../platform/http/paging';
import { isAtWork } from '../../people/absences/away';
import { findBrand } from '../../people/branding/find';
import type { Day } from '../../people/calendar/calendar';
import { hasCard, hasNoOtherSignIn } from '../../people/cards/holders';
import { inOrganisation, isCurrent } from '../../people/members/scope';
import { members, type Member } from '../../people/members/tables';
import { isOutstanding } from '../assignments/requirements';
import { assignments, requirements } from '../assignments/tables';
import { trainingOf } from '../assignments/view';
import type { ProgrammeNow } from '../settings/settings';
import { managerName, managersCoveredBy } from './recipients';

const personSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    staffNumber: z.string().nullable(),
    managerName: z.string().nullable(),
    needsCard: z.boolean().meta({ description: 'Whether they have no way to sign in yet.' }),
    tasks: z.array(
      z.object({
        title: z.string(),
        dueOn: z.iso.date(),
        completedModules: z.int(),
        totalModules: z.int(),
      }),
    ),
  })
  .meta({ id: 'PersonToRemind' });
export type PersonToRemind = z.infer<typeof personSchema>;

export const printListSchema = pageOf(personSchema).extend({ today: z.iso.date() });

/** Whether the row of `members` at hand can be reminded only in person. */
export const isRemindedInPerson = (today: Day) =>
  and(isNull(members.email), isCurrent, isAtWork(today));

/** The people whose reminders come to this member. */
export const inCareOf = (recipient: Member, today: Day) =>
  or(
    sql`${members.managerId} in ${managersCoveredBy(recipient, today)}`,
    recipient.role === 'admin' ? isNull(members.managerId) : undefined,
  );

/** Who among `whom` has no address and training to finish, team by team. */
export async function readPrintList(
  deps: Deps,
  programme: ProgrammeNow,
  whom: SQL | undefined,
  paging: { page: number; pageSize: number },
) {
  const { orm } = deps.database;
  const { today } = programme;
  const unfinished = and(eq(requirements.memberId, members.id), isOutstanding);
  const where = and(
    ...[inOrganisation(programme), whom, isRemindedInPerson(today)],
    exists(orm.select({ id: requirements.id }).from(requirements).where(unfinished)),
  );
  const brand = await findBrand(deps, programme.organisationId);
  const page = await readPage(paging, await orm.$count(members, where), async (limit, offset) => {
    const { id, name, staffNumber } = members;
    const needsCard = sql`${sql`${hasNoOtherSignIn} and not ${hasCard}`}`.mapWith(Boolean);
    const people = await orm
      .select({ id, name, staffNumber, managerName, needsCard })
      .from(members)
      .where(where)
      .orderBy(
        sql`${managerName} collate nocase`,
        members.managerId,
        sql`${name} collate nocase`,
        id,
      )
      .limit(limit)
      .offset(offset);
    const ids = people.map((person) => person.id);
    const tasks = await orm
      .select({ requirement: requirements, assignment: assignments })
      .from(requirements)
      .innerJoin(assignments, eq(assignments.id, requirements.assignmentId))
      .where(and(inArray(requirements.memberId, ids), isOutstanding))
      .orderBy(requirements.dueAt, requirements.id);
    return people.map((person): PersonToRemind => ({
      ...person,
      tasks: tasks
        .filter(({ requirement }) => requirement.memberId === person.id)
        .map(({ requirement: { dueOn, completedModules }, assignment }) => {
          const { title, totalModules } = trainingOf(deps, assignment, brand);
          return { title, dueOn, completedModules, totalModules };
        }),
    }));
  });
  return { ...page, today };
}
