import { certificateSchema, courseProgressSchema, isoTime, timeSchema } from '@cybershield/core';
import { and, eq, gte, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { findBrand } from '../../people/branding/find';
import { viewCertificate } from '../../learning/certificates/find';
import { certificates } from '../../learning/certificates/tables';
import type { Deps } from '../../platform/deps';
import { listQuery, readPage } from '../../platform/http/paging';
import { idFilter, syncFields, syncFilter } from '../../platform/http/sync-query';
import { progressIn } from '../../learning/progress/progress';
import { readCourses } from '../../learning/progress/read-progress';
import { courseSummaries } from '../../learning/progress/tables';
import { externalIdOf } from '../../people/members/identities';

export const recordsQuery = listQuery(100)
  .omit({ search: true })
  .extend({ ...syncFields, memberId: idFilter, courseId: idFilter });
type Query = z.infer<typeof recordsQuery>;

const FEW = 5000;

const rowFields = {
  memberId: z.string(),
  externalId: z.string().nullable(),
  changedAt: timeSchema.nullable(),
};

export const progressRowSchema = z
  .object({
    id: z.string(),
    ...rowFields,
    ...courseProgressSchema.shape,
    startedAt: timeSchema.nullable(),
  })
  .meta({ id: 'ProgressRecord', description: "One member's current cycle of one course." });

export const certificateRowSchema = z
  .object({ ...certificateSchema.shape, ...rowFields, cycle: z.int().nullable() })
  .meta({ id: 'CertificateRecord' });

function within(
  deps: Deps,
  table: typeof courseSummaries | typeof certificates,
  organisationId: string,
  query: Query,
) {
  const { memberId, courseId } = query;
  if (courseId) deps.library.requireCourse(courseId);
  return and(
    eq(table.organisationId, organisationId),
    memberId ? eq(table.memberId, memberId) : undefined,
    courseId ? eq(table.courseId, courseId) : undefined,
  );
}

/** A row for each course that a member has opened, in order of `id`. */
export async function listProgress(deps: Deps, organisationId: string, query: Query) {
  const { database, library } = deps;
  const { memberId, courseId } = courseSummaries;
  const id = sql<string>`${memberId} || '/' || ${courseId}`;
  const changedAt = sql<number>`max(coalesce(${courseSummaries.alteredAt}, 0), coalesce(${courseSummaries.lastActiveAt}, 0))`;
  const where = and(
    within(deps, courseSummaries, organisationId, query),
    inArray(
      courseId,
      library.courses.map((course) => course.id),
    ),
    syncFilter(query, { id, changedAt }),
    // An index can start from here, which it cannot from the whole id.
    query.after ? gte(memberId, query.after.split('/')[0] ?? '') : undefined,
  );
  const total = await database.orm.$count(courseSummaries, where);
  // Few changes are found sooner in the table's order, and then sorted. The plus rules out the index.
  const first = query.changedSince && total < FEW ? sql`+${memberId}` : memberId;
  return readPage(query, total, async (limit, offset) => {
    const rows = await database.orm
      .select({
        id,
        memberId,
        courseId,
        changedAt,
        externalId: externalIdOf(sql`course_summaries.member_id`),
      })
      .from(courseSummaries)
      .where(where)
      .orderBy(first, courseId)
      .limit(limit)
      .offset(offset);
    return Promise.all(
      rows.map(async (row) => {
        const record = (await readCourses(database, row.memberId)).find(
          ({ summary }) => summary.courseId === row.courseId,
        );
        const times = {
          changedAt: isoTime(row.changedAt),
          startedAt: isoTime(record?.summary.startedAt ?? null),
        };
        return { ...row, ...progressIn(library.requireCourse(row.courseId), record), ...times };
      }),
    );
  });
}

export async function listAllCertificates(deps: Deps, organisationId: string, query: Query) {
  const { orm } = deps.database;
  const brand = await findBrand(deps, organisationId);
  const changedAt = sql<number>`coalesce(${certificates.changedAt}, ${certificates.issuedAt})`;
  const where = and(
    within(deps, certificates, organisationId, query),
    syncFilter(query, { id: certificates.id, changedAt }),
  );
  return readPage(query, await orm.$count(certificates, where), async (limit, offset) => {
    const rows = await orm
      .select({
        stored: certificates,
        changedAt,
        externalId: externalIdOf(sql`certificates.member_id`),
      })
      .from(certificates)
      .where(where)
      .orderBy(certificates.id)
      .limit(limit)
      .offset(offset);
    return rows.map(({ stored, externalId, changedAt }) => ({
      ...viewCertificate(deps, stored, brand),
      ...{
        memberId: stored.memberId,
        externalId,
        cycle: stored.cycle,
        changedAt: isoTime(changedAt),
      },
    }));
  });
}
