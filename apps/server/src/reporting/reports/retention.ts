import { percentOf } from '@cybershield/core';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { peopleMatching } from '../../people/groups/filter';
import { inOrganisation, inTeamOf, ofMembers } from '../../people/members/scope';
import { findOutsiders, teamAskedFor, withLeavers } from '../../people/teams/outsiders';
import {
  answersGiven,
  LAST_MONTH,
  monthTaken,
  refreshers,
} from '../../programme/refreshers/tables';
import type { MemberActor } from '../../people/sessions/guards';
import type { WhoseAnswers } from './scope';

export const retentionSchema = z
  .object({
    points: z.array(
      z.object({
        month: z.int().meta({
          description: `1 is the first 30 days after completion. ${LAST_MONTH} takes in all later ones.`,
        }),
        refreshers: z.int(),
        people: z.int(),
        averageScore: z.int(),
      }),
    ),
  })
  .meta({
    id: 'Retention',
    description: 'Refreshers favour what was missed, so they score lower than a quiz would.',
  });

async function refreshersOf(deps: Deps, actor: MemberActor, filter: WhoseAnswers) {
  const team = teamAskedFor(actor, filter.beneath);
  const whom = peopleMatching(filter);
  const outsiders = await findOutsiders(deps, actor, team);
  if (whom ?? (team && !outsiders))
    return ofMembers(
      refreshers.memberId,
      and(team ? inTeamOf(actor, team) : inOrganisation(actor), whom),
    );
  return and(
    eq(refreshers.organisationId, actor.organisationId),
    outsiders && sql`${refreshers.memberId} not in ${withLeavers(actor, outsiders)}`,
  );
}

export async function readRetention(deps: Deps, actor: MemberActor, filter: WhoseAnswers) {
  const theirs = await refreshersOf(deps, actor, filter);
  const rows = await deps.database.orm
    .select({
      month: sql<number>`${monthTaken}`,
      refreshers: sql<number>`count(*)`,
      people: sql<number>`count(distinct ${refreshers.memberId})`,
      correct: sql<number>`sum(${refreshers.correct})`,
      asked: sql<number>`sum(${answersGiven})`,
    })
    .from(refreshers)
    .where(and(theirs, isNotNull(refreshers.finishedAt)))
    .groupBy(sql`1`)
    .orderBy(sql`1`);
  return {
    points: rows.map(({ correct, asked, ...point }) => ({
      ...point,
      averageScore: percentOf(correct, asked),
    })),
  };
}
