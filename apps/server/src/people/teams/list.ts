import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { matches } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { readPage, type ListQuery } from '../../platform/http/paging';
import { figuresSchema, readFigures } from '../members/figures';
import { inOrganisation } from '../members/scope';
import { members } from '../members/tables';
import type { MemberActor } from '../sessions/guards';
import { canManage } from './assign';

export const teamSchema = z
  .object({
    id: z.string().meta({ description: "The manager's member id." }),
    name: z.string(),
    role: z.enum(members.role.enumValues),
    figures: figuresSchema,
  })
  .meta({ id: 'Team' });

/** Each manager and admin, with their employees' figures. */
export async function listTeams(deps: Deps, actor: MemberActor, query: ListQuery) {
  const { orm } = deps.database;
  const where = and(inOrganisation(actor), canManage, matches(query.search, members.name));
  return readPage(query, await orm.$count(members, where), async (limit, offset) => {
    const managers = await orm
      .select({ id: members.id, name: members.name, role: members.role })
      .from(members)
      .where(where)
      .orderBy(sql`${members.name} collate nocase`, members.id)
      .limit(limit)
      .offset(offset);
    return Promise.all(
      managers.map(async (manager) => ({
        ...manager,
        figures: await readFigures(deps, eq(members.managerId, manager.id)),
      })),
    );
  });
}
