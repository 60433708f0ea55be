import { and, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { noSuchMember } from '../../people/members/find';
import { overseen } from '../../people/members/scope';
import { members } from '../../people/members/tables';
import { withRole } from '../../people/sessions/guards';
import { auditEventEach } from '../../platform/audit/record';
import { csvReply } from '../../platform/exports/csv';
import { route } from '../../platform/http/route';
import { readProgramme } from '../../programme/settings/settings';
import { progressSheet } from '../../reporting/reports/progress-sheet';
import { membersSheet } from '../imports/export';
import { selectionSchema } from './batch-actions';

export const selectionExportRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/member-export/selection',
      access: withRole('admin', 'manager'),
      body: z.object({ memberIds: selectionSchema }),
      isReport: true,
      docs: {
        id: 'exportSelectedMembers',
        summary:
          'Download some members: as a staff list for an admin, and their progress for a manager',
        reply: 'text/csv',
      },
    },
    async ({ c, deps, actor, body }) => {
      const { orm, write } = deps.database;
      const { organisationId } = actor;
      const found = await orm
        .select({ id: members.id })
        .from(members)
        .where(and(inArray(members.id, body.memberIds), overseen(actor)));
      const ids = found.map(({ id }) => id);
      if (ids.length === 0) throw noSuchMember();
      await write([auditEventEach(deps, actor, { type: 'member.exported', organisationId }, ids)]);
      const whom = inArray(members.id, ids);
      const sheet =
        actor.role === 'admin'
          ? membersSheet(deps, organisationId, whom)
          : progressSheet(deps, whom, (await readProgramme(deps, organisationId)).timeZone);
      return csvReply(c, 'selected-members', sheet);
    },
  ),
];
