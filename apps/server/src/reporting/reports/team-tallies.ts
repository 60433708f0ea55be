import { HOUR_MS } from '@cybershield/core';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { throttleCommits } from '../../platform/threads/yielding';
import { isCurrent } from '../../people/members/scope';
import { headcounts, members } from '../../people/members/tables';
import { LARGE_TEAM } from '../../people/teams/outsiders';
import { teamTallies, type Tally } from './tables';
import { batchesOf, countTallies, KEPT_MS, sumTallies } from './tallies';

interface Team {
  id: string;
  managerId: string | null;
  /** Its direct reports at first, and then everyone beneath. */
  size: number;
  /** Its manager, and those beneath whose people no large team further down has. */
  managers: string[];
}

/** An organisation's large teams, each before any that is above it. */
async function findLargeTeams({ database }: Deps, organisationId: string, largeFrom: number) {
  const rows = await database.orm.all<Omit<Team, 'managers'>>(sql`
    with recursive tree (id, managerId) as (select id, null from members
      where manager_id is null and organisation_id = ${organisationId} and role <> 'employee'
    union select below.id, tree.id from tree cross join members as below
      on below.manager_id = tree.id and below.role <> 'employee')
    select *, (select count(*) from members where manager_id = tree.id and ${isCurrent}) as size from tree`);
  const teams = new Map(rows.reverse().map((row) => [row.id, { ...row, managers: [row.id] }]));
  for (const team of teams.values()) {
    const above = teams.get(team.managerId ?? '');
    if (!above) continue;
    above.size += team.size;
    if (team.size < largeFrom) above.managers.push(...team.managers);
  }
  return [...teams.values()].filter(({ size }) => size >= largeFrom);
}

/** Each person's answers are read once: a team's totals are passed up to the team above. */
async function countTeams(deps: Deps, teams: Team[], stopping?: AbortSignal) {
  const { orm, write } = deps.database;
  const passedUp = new Map<string | null, Tally[]>();
  for (const { id, managerId, managers } of teams) {
    const countedAt = deps.clock();
    const theirs = sql`${members.managerId} in (select value from json_each(${JSON.stringify(managers)}))`;
    let tallies = passedUp.get(id) ?? [];
    for (const ids of await batchesOf(deps, and(theirs, isCurrent))) {
      if (stopping?.aborted) return;
      const counted = await throttleCommits(deps, () => countTallies(deps, ids));
      tallies = sumTallies([...tallies, ...counted]);
    }
    passedUp.set(managerId, sumTallies([...(passedUp.get(managerId) ?? []), ...tallies]));
    await write([
      orm.delete(teamTallies).where(eq(teamTallies.managerId, id)),
      // Through a select, since the manager may have been erased meanwhile.
      orm
        .insert(teamTallies)
        .select(
          sql`select id, ${countedAt}, ${JSON.stringify(tallies)} from members where id = ${id}`,
        ),
    ]);
  }
}

/** Counts the first attempts of each large team, which would take too long within a request. */
export async function countLargeTeams(deps: Deps, stopping?: AbortSignal, largeFrom = LARGE_TEAM) {
  const { orm, write } = deps.database;
  await write([orm.delete(teamTallies).where(lte(teamTallies.countedAt, deps.clock() - KEPT_MS))]);
  const recent = await orm
    .select({ id: teamTallies.managerId })
    .from(teamTallies)
    .where(gt(teamTallies.countedAt, deps.clock() - HOUR_MS));
  const counted = new Set(recent.map(({ id }) => id));
  const large = await orm.select().from(headcounts).where(gt(headcounts.people, largeFrom));
  for (const { organisationId } of large) {
    const teams = await findLargeTeams(deps, organisationId, largeFrom);
    if (teams.some(({ id }) => !counted.has(id))) await countTeams(deps, teams, stopping);
  }
}
