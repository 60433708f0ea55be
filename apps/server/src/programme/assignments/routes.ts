import { z } from 'zod';
import { exactBody } from '../../platform/http/exact-body';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { departmentSchema } from '../../people/members/fields';
import { entitled, owning, withRole } from '../../people/sessions/guards';
import {
  changeAssignment,
  createAssignments,
  requireAssignment,
  withdrawAssignment,
} from './operations';
import { assignments } from './tables';
import { assignmentSchema, listAssignments } from './view';

const all = '/api/v1/organisation/assignments';
const one = {
  path: `${all}/{assignmentId}`,
  params: z.object({ assignmentId: z.string() }),
  access: owning(entitled('admin'), 'assignmentId', requireAssignment),
};

const DAYS_FIX = 'Enter a number of days from 1 to 365';
const dueOn = z.iso.date('Enter a date').nullable();
const days = z.int(DAYS_FIX).min(1, DAYS_FIX).max(365, DAYS_FIX).meta({
  description: 'Given to joiners, movers and each new cycle, and with no date to everyone.',
});
const memberIds = z
  .array(z.string())
  .max(1000, 'Name at most 1,000 people, or assign to a group')
  .overwrite((ids) => [...new Set(ids)]);

const training = z.object({
  courseId: z.string(),
  moduleIds: z.array(z.string()).min(1, 'Choose at least one module').max(100).nullish(),
});

/** What is to be done and by when, whoever it is for. */
export const assignmentTerms = {
  training: z.array(training).min(1, 'Choose at least one course').max(20),
  dueOn: dueOn.default(null),
  days: days.default(30),
};

export const assignmentRoutes = [
  route(
    {
      method: 'get',
      path: all,
      access: withRole('admin', 'viewer'),
      isReport: true,
      docs: {
        id: 'listAssignments',
        summary: 'List the assignments in force',
        reply: z.object({ assignments: z.array(assignmentSchema) }),
      },
    },
    async ({ deps, actor }) => ({ assignments: await listAssignments(deps, actor.organisationId) }),
  ),
  route(
    {
      method: 'post',
      path: all,
      access: entitled('admin'),
      body: exactBody({
        ...assignmentTerms,
        audience: z.enum(assignments.audience.enumValues),
        department: departmentSchema.optional(),
        groupId: z.string().optional(),
        memberIds: memberIds.optional(),
      }),
      docs: {
        id: 'createAssignments',
        summary: 'Assign training, making one assignment for each course',
        reply: z.object({ ids: z.array(z.string()) }),
      },
    },
    async ({ deps, actor, body }) => ({ ids: await createAssignments(deps, actor, body) }),
  ),
  route(
    {
      method: 'patch',
      ...one,
      body: exactBody({ dueOn, days, memberIds }).partial(),
      docs: {
        id: 'changeAssignment',
        summary: 'Change when it is due, or whom it names',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => changeAssignment(deps, actor, actor.owned, body).then(DONE),
  ),
  route(
    {
      method: 'delete',
      ...one,
      access: owning(withRole('admin'), 'assignmentId', requireAssignment),
      docs: {
        id: 'withdrawAssignment',
        summary: 'Withdraw it, keeping its record',
        reply: doneSchema,
      },
    },
    ({ deps, actor }) => withdrawAssignment(deps, actor, actor.owned).then(DONE),
  ),
];
