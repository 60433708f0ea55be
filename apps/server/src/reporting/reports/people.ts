import { isoTime, timeSchema } from '@cybershield/core';
import { and, eq, gt, inArray, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { z } from 'zod';
import { byDepartment } from '../../programme/assignments/count';
import { isOpen } from '../../programme/assignments/requirements';
import { shownDueOn } from '../../programme/assignments/due';
import {
  hasBegun,
  REQUIREMENT_STATUSES,
  STATUS_WORDS,
  statusAt,
} from '../../programme/assignments/status';
import { assignments, requirements } from '../../programme/assignments/tables';
import { trainingOf } from '../../programme/assignments/view';
import { readKeyedPage } from '../../platform/db/keyed-page';
import { inPages } from '../../platform/db/pages';
import type { Deps } from '../../platform/deps';
import type { Sheet } from '../../platform/exports/csv';
import { inOrder, listQuery, sortedBy } from '../../platform/http/paging';
import { members } from '../../people/members/tables';
import { dayOf } from '../../people/calendar/calendar';
import { requirementFilter } from '../../programme/assignments/filter';
import type { ReportScope } from './scope';

const PAGE = 500;

export const peopleQuery = listQuery().extend({
  ...requirementFilter.shape,
  ...sortedBy(['dueOn', 'name', 'department', 'progress']),
});

export const requirementSchema = z
  .object({
    id: z.int(),
    memberId: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    department: z.string().nullable(),
    managerName: z.string().nullable(),
    assignmentId: z.string(),
    courseId: z.string(),
    title: z.string(),
    status: z.enum(REQUIREMENT_STATUSES),
    completedModules: z.int(),
    totalModules: z.int(),
    assignedOn: z.iso.date(),
    dueOn: z.iso
      .date()
      .nullable()
      .meta({ description: 'Null until a day is set for their return.' }),
    completedAt: timeSchema.nullable(),
    remindedOn: z.iso.date().nullable(),
  })
  .meta({ id: 'Requirement', description: 'What one assignment asks of one person.' });

const managers = alias(members, 'managers');
const ofMember = eq(members.id, requirements.memberId);
const byName = sql`${requirements.memberName} collate nocase`;
const SORTS = {
  ...{ dueOn: requirements.dueAt, name: byName, progress: requirements.completedModules },
  department: byDepartment,
};

const selectRequirements = (deps: Deps, which: SQL | undefined) =>
  deps.database.orm
    .select({
      ...{ id: requirements.id, memberId: members.id, name: members.name, email: members.email },
      ...{ department: members.department, managerName: managers.name },
      ...{
        assignmentId: requirements.assignmentId,
        courseId: requirements.courseId,
        moduleIds: assignments.moduleIds,
      },
      ...{ status: statusAt(deps.clock()), completedModules: requirements.completedModules },
      ...{
        assignedOn: requirements.assignedOn,
        dueOn: shownDueOn,
        completedAt: requirements.completedAt,
        remindedOn: requirements.remindedOn,
      },
    })
    .from(requirements)
    .innerJoin(members, ofMember)
    .leftJoin(assignments, eq(assignments.id, requirements.assignmentId))
    .leftJoin(managers, eq(managers.id, members.managerId))
    .where(and(which, isOpen, hasBegun(deps.clock())));

export function listRequirements(
  deps: Deps,
  { which, brand }: ReportScope,
  query: z.infer<typeof peopleQuery>,
) {
  const from = sql`${requirements} where ${and(which, isOpen, hasBegun(deps.clock()))}`;
  const order = [inOrder(query.order, SORTS[query.sort]), byName, requirements.id];
  return readKeyedPage(
    deps.database,
    query,
    { from, key: requirements.id, order },
    async (ids: number[]) => {
      const rows = await selectRequirements(deps, inArray(requirements.id, ids));
      return rows.map(({ moduleIds, ...row }) => ({
        ...{ ...row, ...trainingOf(deps, { ...row, moduleIds }, brand) },
        completedAt: isoTime(row.completedAt),
      }));
    },
  );
}

export function requirementsSheet(deps: Deps, { which, brand, timeZone }: ReportScope): Sheet {
  async function* pages() {
    const all = inPages<Awaited<ReturnType<typeof selectRequirements>>[number]>((last) =>
      selectRequirements(deps, and(which, gt(requirements.id, last?.id ?? 0)))
        .orderBy(requirements.id)
        .limit(PAGE),
    );
    for await (const rows of all) {
      yield rows.map((row) => {
        const { title, totalModules } = trainingOf(deps, row, brand);
        const completedOn = row.completedAt === null ? null : dayOf(row.completedAt, timeZone);
        return [
          ...[
            row.name,
            row.email,
            row.department,
            row.managerName,
            title,
            STATUS_WORDS[row.status],
          ],
          ...[
            row.completedModules,
            totalModules,
            row.assignedOn,
            row.dueOn,
            completedOn,
            row.remindedOn,
          ],
        ];
      });
    }
  }
  const headings = [
    'Name',
    'Email',
    'Department',
    'Manager',
    'Training',
    'Status',
    'Modules done',
    'Modules',
  ];
  return {
    headings: [...headings, 'Assigned', 'Due', 'Completed', 'Last reminded'],
    pages: pages(),
  };
}
