import { COMPLIANCE_STATUSES, statusOn } from '@cybershield/core';
import { z } from 'zod';
import { orKeyWith } from '../../people/access/guards';
import { memberParams } from '../../people/members/fields';
import { requireOverseen } from '../../people/members/scope';
import { withRole } from '../../people/sessions/guards';
import { route } from '../../platform/http/route';
import { readProgramme } from '../settings/settings';
import { readTodaysFacts } from './facts';

const status = z.enum(COMPLIANCE_STATUSES);

const complianceSchema = z
  .object({
    status: status.meta({ description: 'The first of these that applies.' }),
    requirements: z
      .array(
        z.object({
          courseId: z.string(),
          status: status.exclude(['unassigned']),
          dueOn: z.iso.date().nullable().meta({
            description: 'Null once it is done, or while it waits for a return that has no date.',
          }),
          validUntil: z.iso.date().nullable().meta({
            description: "The completion's last day. Null with none, or one that never expires.",
          }),
        }),
      )
      .meta({ description: 'One for each course that is asked of them.' }),
  })
  .meta({ id: 'MemberCompliance' });

export const complianceRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/members/{memberId}/compliance',
      access: orKeyWith('records:read', withRole('admin', 'viewer', 'manager')),
      params: memberParams,
      docs: {
        id: 'getMemberCompliance',
        summary: 'Say whether a member has done what is asked of them',
        reply: complianceSchema,
      },
    },
    async ({ deps, actor, params }) => {
      const member = await requireOverseen(deps, actor, params.memberId);
      if (member.status === 'deactivated')
        return { status: 'unassigned' as const, requirements: [] };
      const programme = await readProgramme(deps, member.organisationId);
      const facts = await readTodaysFacts(deps, member, programme);
      return complianceSchema.parse(statusOn(facts, programme.today));
    },
  ),
];
