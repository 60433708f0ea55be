import { listQuery, pageOf } from '../../platform/http/paging';
import { route } from '../../platform/http/route';
import { listMembers, memberQuery, memberSchema } from '../members/list';
import { inTeam, unassigned } from '../members/scope';
import { entitled } from '../sessions/guards';
import { listTeams, teamSchema } from './list';

const leader = entitled('manager', 'admin');
const candidateSchema = memberSchema
  .pick({ id: true, name: true, email: true, department: true })
  .meta({ id: 'UnassignedEmployee' });

export const teamRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/teams',
      access: entitled('admin', 'viewer'),
      query: listQuery(10),
      isReport: true,
      docs: { id: 'listTeams', summary: "List the managers' teams", reply: pageOf(teamSchema) },
    },
    ({ deps, actor, query }) => listTeams(deps, actor, query),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/team/members',
      access: leader,
      query: memberQuery,
      isReport: true,
      docs: { id: 'listTeam', summary: 'List your own employees', reply: pageOf(memberSchema) },
    },
    ({ deps, actor, query }) => listMembers(deps, actor, inTeam(actor), query),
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
