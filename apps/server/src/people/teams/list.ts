import { seesEveryone } from '@cybershield/core';
import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { matches } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { listQuery, readPage } from '../../platform/http/paging';
import { figuresSchema, readFigures } from '../members/figures';
import { findMember, noSuchMember } from '../members/find';
import { inOrganisation, inTeamOf, teamLeader } from '../members/scope';
import { members } from '../members/tables';
import type { MemberActor } from '../sessions/guards';
import { canManage } from './assign';
import { teamAskedFor, wholeTeamOf } from './outsiders';

const MOST_CHOICES = 200;

export const beneathField = z
  .string()
  .optional()
  .meta({ description: "A manager's id, for everyone beneath them at any depth." });

const managerSchema = z.object({
  id: z.string().meta({ description: "The manager's member id." }),
  name: z.string(),
});

export const teamSchema = managerSchema
  .extend({
    role: z.enum(members.role.enumValues),
    jobTitle: z.string().nullable(),
    directReports: z.int(),
    figures: figuresSchema.meta({ description: 'Of everyone beneath them.' }),
  })
  .meta({ id: 'Team' });

export const teamQuery = listQuery(10).extend({ beneath: beneathField });

export const teamPlaceSchema = managerSchema
  .extend({
    above: z.array(managerSchema).meta({ description: 'From the highest whom you may see.' }),
    teams: z.array(managerSchema).meta({ description: `The first ${MOST_CHOICES} just beneath.` }),
  })
  .meta({ id: 'TeamPlace' });

const byName = [sql`${members.name} collate nocase`, members.id];
const directReports = sql<number>`(select count(*) from members as report
  where report.manager_id = members.id and report.status <> 'deactivated')`;

/** The first part lets SQLite read the index of managers. Few viewers lead a team. */
const isManager = and(
  sql`${members.role} <> 'employee'`,
  canManage,
  sql`(${members.role} <> 'viewer' or ${directReports} > 0)`,
);

/** A search looks at every level. Without one, it is the next level down. */
function managersListed(actor: MemberActor, { beneath, search }: z.infer<typeof teamQuery>) {
  const top = teamAskedFor(actor, beneath);
  const named = matches(search, members.name);
  const level: SQL = top
    ? eq(members.managerId, teamLeader(actor, top))
    : isNull(members.managerId);
  return and(
    inOrganisation(actor),
    isManager,
    named ?? level,
    named && top ? inTeamOf(actor, top) : undefined,
  );
}

export async function listTeams(deps: Deps, actor: MemberActor, query: z.infer<typeof teamQuery>) {
  const { orm } = deps.database;
  const { id, name, role, jobTitle } = members;
  const where = managersListed(actor, query);
  return readPage(query, await orm.$count(members, where), async (limit, offset) => {
    const managers = await orm
      .select({ id, name, role, jobTitle, directReports })
      .from(members)
      .where(where)
      .orderBy(...byName)
      .limit(limit)
      .offset(offset);
    return Promise.all(
      managers.map(async (manager) => ({
        ...manager,
        figures: await readFigures(deps, actor, await wholeTeamOf(deps, actor, manager.id)),
      })),
    );
  });
}

/** Where a team stands in the tree. A manager is shown nobody above themselves. */
export async function readTeamPlace(deps: Deps, actor: MemberActor, id: string) {
  const { orm } = deps.database;
  const manager = await findMember(deps, id, eq(members.id, teamLeader(actor, id)));
  if (!manager) throw noSuchMember();
  const highest = seesEveryone(actor.role) ? '' : actor.member.id;
  const line = await orm.all<z.infer<typeof managerSchema>>(
    sql`with recursive line (id, name, manager_id) as (select id, name, manager_id from members where id = ${id}
      union select members.id, members.name, members.manager_id
        from line cross join members on members.id = line.manager_id where line.id <> ${highest})
      select id, name from line`,
  );
  const teams = await orm
    .select({ id: members.id, name: members.name })
    .from(members)
    .where(and(eq(members.managerId, id), isManager))
    .orderBy(...byName)
    .limit(MOST_CHOICES);
  return { id, name: manager.name, above: line.slice(1).reverse(), teams };
}
