import { percentOf } from '@cybershield/core';
import { and, isNotNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { peopleMatching, type PeopleFilter } from '../../people/groups/filter';
import { ofMembers, ofOverseen, overseen } from '../../people/members/scope';
import {
  answersGiven,
  LAST_MONTH,
  monthTaken,
  refreshers,
} from '../../programme/refreshers/tables';
import type { MemberActor } from '../../people/sessions/guards';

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

export async function readRetention({ database }: Deps, actor: MemberActor, filter: PeopleFilter) {
  const whom = peopleMatching(filter);
  const rows = await database.orm
    .select({
      month: sql<number>`${monthTaken}`,
      refreshers: sql<number>`count(*)`,
      people: sql<number>`count(distinct ${refreshers.memberId})`,
      correct: sql<number>`sum(${refreshers.correct})`,
      asked: sql<number>`sum(${answersGiven})`,
    })
    .from(refreshers)
    .where(
      and(
        whom
          ? ofMembers(refreshers.memberId, and(overseen(actor), whom))
          : ofOverseen(actor, refreshers),
        isNotNull(refreshers.finishedAt),
      ),
    )
    .groupBy(sql`1`)
    .orderBy(sql`1`);
  return {
    points: rows.map(({ correct, asked, ...point }) => ({
      ...point,
      averageScore: percentOf(correct, asked),
    })),
  };
}
