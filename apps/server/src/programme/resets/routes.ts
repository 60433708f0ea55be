import { COURSE_INTERVALS } from '@cybershield/core';
import { z } from 'zod';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { requireOverseen } from '../../people/members/scope';
import { entitled } from '../../people/sessions/guards';
import { wholeTeamOf } from '../../people/teams/outsiders';
import { memberParams } from '../../people/members/fields';
import { figuresSchema, readFigures } from '../../people/members/figures';
import {
  groupIntervalSchema,
  setCourseReset,
  setOrganisationReset,
  setTeamReset,
  teamResetSchema,
  readTeamReset,
} from './settings';

export const resetRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/team',
      access: entitled('manager', 'admin'),
      isReport: true,
      docs: {
        id: 'getTeam',
        summary: 'Get how everyone beneath you stands, and their auto-reset',
        reply: z
          .object({ figures: figuresSchema, autoReset: teamResetSchema })
          .meta({ id: 'OwnTeam' }),
      },
    },
    async ({ deps, actor }) => ({
      figures: await readFigures(deps, actor, await wholeTeamOf(deps, actor, actor.member.id)),
      autoReset: await readTeamReset(deps, actor.member),
    }),
  ),
  route(
    {
      method: 'put',
      path: '/api/v1/organisation/auto-reset',
      access: entitled('admin'),
      body: z.object({ interval: groupIntervalSchema }),
      docs: { id: 'setOrganisationReset', summary: "Set everyone's interval", reply: doneSchema },
    },
    ({ deps, actor, body }) =>
      setOrganisationReset(deps, actor, actor.organisationId, body.interval).then(DONE),
  ),
  route(
    {
      method: 'put',
      path: '/api/v1/team/auto-reset',
      access: entitled('manager', 'admin'),
      body: teamResetSchema.pick({ interval: true, includesSelf: true }),
      docs: {
        id: 'setTeamReset',
        summary: "Set everyone beneath you' interval",
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => setTeamReset(deps, actor, actor.member, body).then(DONE),
  ),
  route(
    {
      method: 'put',
      path: '/api/v1/members/{memberId}/courses/{courseId}/auto-reset',
      access: entitled('manager', 'admin'),
      params: memberParams.extend({ courseId: z.string() }),
      body: z.object({ interval: z.enum(COURSE_INTERVALS).nullable() }),
      docs: {
        id: 'setCourseReset',
        summary: 'Set the interval for one person and course, or with null inherit it',
        reply: doneSchema,
      },
    },
    async ({ deps, actor, params: { memberId, courseId }, body }) => {
      const member = await requireOverseen(deps, actor, memberId);
      return setCourseReset(deps, actor, member, { courseId, ...body }).then(DONE);
    },
  ),
];
