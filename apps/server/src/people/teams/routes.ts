import { listQuery, pageOf } from '../../platform/http/paging';
import { route } from '../../platform/http/route';
import { listMembers, memberQuery } from '../members/list';
import { memberSchema } from '../members/view';
import { unassigned } from '../members/scope';
import { entitled, withRole } from '../sessions/guards';
import { memberParams } from '../members/fields';
import {
  beneathField,
  listTeams,
  readTeamPlace,
  teamPlaceSchema,
  teamQuery,
  teamSchema,
} from './list';
import { wholeTeamOf } from './outsiders';

const leader = entitled('manager', 'admin');
const overseer = entitled('manager', 'admin', 'viewer');
const candidateSchema = memberSchema
  .pick({ id: true, name: true, email: true, department: true })
  .meta({ id: 'UnassignedEmployee' });

export const teamRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/teams',
      access: overseer,
      query: teamQuery,
      isReport: true,
      docs: {
        id: 'listTeams',
        summary: 'List the teams one level down, or search them all',
        reply: pageOf(teamSchema),
      },
    },
    ({ deps, actor, query }) => listTeams(deps, actor, query),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/teams/{memberId}',
      // Reports use it, and they stay open through a lapse.
      access: withRole('manager', 'admin', 'viewer'),
      params: memberParams,
      isReport: true,
      docs: {
        id: 'getTeamPlace',
        summary: 'Get the managers above and just beneath one',
        reply: teamPlaceSchema,
      },
    },
    ({ deps, actor, params }) => readTeamPlace(deps, actor, params.memberId),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/team/members',
      access: overseer,
      query: memberQuery.extend({ beneath: beneathField }),
      isReport: true,
      docs: {
        id: 'listTeam',
        summary: 'List everyone beneath you or another manager',
        reply: pageOf(memberSchema),
      },
    },
    async ({ deps, actor, query }) =>
      listMembers(
        deps,
        actor,
        await wholeTeamOf(deps, actor, query.beneath || actor.member.id),
        query,
      ),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/team/unassigned',
      access: leader,
      query: listQuery(),
      isReport: true,
      docs: {
        id: 'listUnassigned',
        summary: 'List the employees who have no manager, without their progress',
        reply: pageOf(candidateSchema),
      },
    },
    async ({ deps, actor, query }) => {
      const page = await listMembers(deps, actor, unassigned(actor), {
        ...query,
        sort: 'name',
        order: 'asc',
      });
      return { ...page, rows: page.rows.map((row) => candidateSchema.parse(row)) };
    },
  ),
];
