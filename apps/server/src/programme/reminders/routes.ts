import { timeSchema } from '@cybershield/core';
import { and, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { route } from '../../platform/http/route';
import { members } from '../../people/members/tables';
import { readProgramme } from '../settings/settings';
import { requirementsMatching, requirementFilter } from '../assignments/filter';
import { entitled, withRole } from '../../people/sessions/guards';
import { remindNow } from './remind-now';
import { countWithoutPlace } from './place';
import { previewReminder, PREVIEWS } from './preview';
import { inCareOf, printListSchema, readPrintList } from './print-list';
import { listQuery } from '../../platform/http/paging';
import { overseen } from '../../people/members/scope';

const PRINTED_AT_ONCE = 300;

export const reminderRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/team/reminders',
      access: entitled('admin', 'manager'),
      body: requirementFilter.extend({ memberIds: z.array(z.string()).max(1000).optional() }),
      docs: {
        id: 'remindNow',
        summary: 'Remind those who match and have training to finish',
        reply: z.object({
          reminded: z.int(),
          alreadyToday: z.int().meta({ description: 'Left out, having had a message today.' }),
          noEmail: z
            .int()
            .meta({ description: 'Passed on to their managers, as a list to print.' }),
          away: z.int().meta({ description: 'Left out, being away or not yet started.' }),
          waitsUntil: timeSchema.nullable().meta({ description: 'Set outside working hours.' }),
        }),
      },
    },
    ({ deps, actor, body: { memberIds, ...filter } }) =>
      remindNow(
        deps,
        actor,
        and(requirementsMatching(deps, actor, filter), memberIds && inArray(members.id, memberIds)),
      ),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/team/reminder-list',
      access: entitled('admin', 'viewer', 'manager'),
      query: listQuery()
        .pick({ page: true })
        .extend({
          whom: z
            .enum(['yours', 'everyone'])
            .default('yours')
            .meta({ description: 'Those whose reminders come to you, or all whom you oversee.' }),
        }),
      isReport: true,
      docs: {
        id: 'getReminderList',
        summary: 'List the people with no address who have training to finish',
        reply: printListSchema,
      },
    },
    async ({ deps, actor, query: { whom, page } }) => {
      const programme = await readProgramme(deps, actor.organisationId);
      const people = whom === 'yours' ? inCareOf(actor.member, programme.today) : overseen(actor);
      return readPrintList(deps, programme, people, { page, pageSize: PRINTED_AT_ONCE });
    },
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/organisation/reminder-preview',
      access: withRole('admin'),
      query: z.object({ kind: z.enum(PREVIEWS) }),
      docs: {
        id: 'previewReminder',
        summary: 'See one kind of reminder, with sample figures',
        reply: z.object({ subject: z.string(), html: z.string() }),
      },
    },
    ({ deps, actor, query }) => previewReminder(deps, actor, query.kind),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/organisation/reminder-links',
      access: withRole('admin'),
      isReport: true,
      docs: {
        id: 'checkReminderLinks',
        summary: 'Count the people whose reminders would have no link to the training',
        reply: z.object({ withoutLink: z.int() }),
      },
    },
    async ({ deps, actor }) => ({
      withoutLink: await countWithoutPlace(deps, await readProgramme(deps, actor.organisationId)),
    }),
  ),
];
