import { isoTime, timeSchema } from '@cybershield/core';
import { and, count, desc, eq, isNotNull } from 'drizzle-orm';
import { z } from 'zod';
import { matches } from '../../../platform/db/search';
import type { Deps } from '../../../platform/deps';
import { listQuery, readPage } from '../../../platform/http/paging';
import { members } from '../../../people/members/tables';
import { ltiEvents } from '../tables';
import { problemSchema, viewProblem } from './problems';

export const diagnosticsQuery = listQuery().extend({
  show: z.enum(['all', 'problems']).default('all'),
});
export type DiagnosticsQuery = z.infer<typeof diagnosticsQuery>;

export const eventSchema = z
  .object({
    id: z.int(),
    reference: z.string(),
    at: timeSchema.nullable(),
    kind: z
      .enum(ltiEvents.kind.enumValues)
      .meta({ description: '`launch` where it failed before we knew whose it was.' }),
    member: z.object({ id: z.string(), name: z.string() }).nullable(),
    about: z.string().nullable().meta({ description: 'What was opened, where it went well.' }),
    problem: problemSchema.nullable(),
  })
  .meta({ id: 'LtiEvent' });

/** A connection's launches and registrations, newest first. */
export async function listEvents(
  { database }: Deps,
  connectionId: string,
  query: DiagnosticsQuery,
) {
  const { orm } = database;
  const where = and(
    eq(ltiEvents.connectionId, connectionId),
    query.show === 'problems' ? isNotNull(ltiEvents.problem) : undefined,
    matches(query.search, ltiEvents.reference, ltiEvents.detail, members.name),
  );
  const whose = eq(members.id, ltiEvents.memberId);
  const [all] = await orm
    .select({ count: count() })
    .from(ltiEvents)
    .leftJoin(members, whose)
    .where(where);
  return readPage(query, all?.count ?? 0, async (limit, offset) => {
    const rows = await orm
      .select({ event: ltiEvents, member: { id: members.id, name: members.name } })
      .from(ltiEvents)
      .leftJoin(members, whose)
      .where(where)
      .orderBy(desc(ltiEvents.at), desc(ltiEvents.id))
      .limit(limit)
      .offset(offset);
    return rows.map(({ event: { id, reference, at, kind, problem, detail }, member }) => ({
      ...{ id, reference, at: isoTime(at), kind, member },
      about: problem ? null : detail,
      problem: viewProblem(problem, detail),
    }));
  });
}
