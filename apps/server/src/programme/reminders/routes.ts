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
          noEmail: z.int(),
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
