import { certificateSchema, isoTime, timeSchema, withBrandedTitles } from '@cybershield/core';
import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { findBrand } from '../../people/branding/find';
import { listCertificates } from '../../learning/certificates/find';
import type { Deps } from '../../platform/deps';
import {
  attempts,
  courseSummaries,
  moduleRecords,
  pastCycles,
} from '../../learning/progress/tables';
import { autoResetSchema, readAutoResets } from '../../programme/resets/settings';
import { memberSchema, viewMember } from '../../people/members/view';
import { identities } from '../../people/members/tables';
import { readToday } from '../../people/calendar/today';
import { findMember, noSuchMember } from '../../people/members/find';
import { erasureOf } from '../leavers/schedule';

const MOST_CERTIFICATES = 1000;
const time = timeSchema.nullable();

const cycleSchema = z.object({
  cycle: z.int(),
  completedModules: z.int(),
  startedAt: time,
  completedAt: time,
  endedAt: time.meta({ description: 'When it was reset. Null for the current cycle.' }),
  modules: z.array(
    z.object({
      moduleId: z.string(),
      title: z.string(),
      percent: z.int(),
      bestScore: z.int().nullable(),
      completedAt: time,
      video: z.enum(['watched', 'transcript', 'unavailable']).nullable(),
      via: z.enum(attempts.via.enumValues).nullable().meta({
        description:
          'Set where it was passed in a SCORM package, which cannot prove who someone is, or by a sign-in card.',
      }),
      attempts: z.array(
        z.object({
          startedAt: time,
          finishedAt: time,
          score: z.int().nullable(),
          passed: z.boolean().nullable(),
        }),
      ),
    }),
  ),
});

export const recordSchema = z
  .object({
    member: memberSchema,
    today: z.iso.date().meta({ description: "The date in the organisation's time zone." }),
    erasure: z
      .object({
        on: z.iso
          .date()
          .meta({ description: 'Until the admins are notified, the earliest it could be.' }),
        isNotified: z.boolean(),
      })
      .nullable()
      .meta({ description: 'For a leaver, where the organisation has a retention period.' }),
    courses: z.array(
      z.object({
        courseId: z.string(),
        title: z.string(),
        totalModules: z.int(),
        autoReset: autoResetSchema,
        cycles: z.array(cycleSchema).meta({ description: 'The current one first.' }),
      }),
    ),
    certificates: z.array(certificateSchema),
    identities: z.array(
      z.object({ kind: z.string(), issuer: z.string(), subject: z.string(), createdAt: time }),
    ),
  })
  .meta({ id: 'MemberRecord' });

const UNOPENED = { cycle: 1, completedModules: 0, startedAt: null, completedAt: null };

/** One member's whole training history. */
export async function readRecord(deps: Deps, id: string): Promise<z.infer<typeof recordSchema>> {
  const { orm } = deps.database;
  const [member, summaries, past, records, tries, linked, autoResetOf] = await Promise.all([
    viewMember(deps, id),
    orm.select().from(courseSummaries).where(eq(courseSummaries.memberId, id)),
    orm
      .select()
      .from(pastCycles)
      .where(eq(pastCycles.memberId, id))
      .orderBy(desc(pastCycles.cycle)),
    orm.select().from(moduleRecords).where(eq(moduleRecords.memberId, id)),
    orm.select().from(attempts).where(eq(attempts.memberId, id)).orderBy(attempts.number),
    orm.select().from(identities).where(eq(identities.memberId, id)),
    readAutoResets(deps, id),
  ]);

  function viewModule(
    courseId: string,
    cycle: number,
    { id, title }: { id: string; title: string },
  ) {
    const isHere = (row: { courseId: string; cycle: number; moduleId: string }) =>
      row.courseId === courseId && row.cycle === cycle && row.moduleId === id;
    const record = records.find(isHere);
    return {
      ...{ moduleId: id, title, percent: record?.percent ?? 0 },
      bestScore: record?.bestScore ?? null,
      completedAt: isoTime(record?.completedAt ?? null),
      video: record?.lesson.videos[0]?.ending ?? null,
      via: tries.find((each) => isHere(each) && each.result?.passed)?.via ?? null,
      attempts: tries.filter(isHere).map(({ startedAt, finishedAt, result }) => ({
        ...{ startedAt: isoTime(startedAt), finishedAt: isoTime(finishedAt) },
        ...{ score: result?.score ?? null, passed: result?.passed ?? null },
      })),
    };
  }

  const owner = await findMember(deps, id);
  if (!owner) throw noSuchMember();
  const brand = await findBrand(deps, owner.organisationId);
  const courses = withBrandedTitles(deps.library.courses, brand).map(
    ({ id: courseId, title, modules }) => {
      const isOurs = (row: { courseId: string }) => row.courseId === courseId;
      const current = { ...(summaries.find(isOurs) ?? UNOPENED), endedAt: null };
      const cycles = [current, ...past.filter(isOurs)].map(
        ({ cycle, completedModules, ...times }) => ({
          ...{ cycle, completedModules, startedAt: isoTime(times.startedAt) },
          ...{ completedAt: isoTime(times.completedAt), endedAt: isoTime(times.endedAt) },
          modules: modules.map((module) => viewModule(courseId, cycle, module)),
        }),
      );
      const autoReset = autoResetOf(courseId);
      return { courseId, title, totalModules: modules.length, autoReset, cycles };
    },
  );

  const page = { limit: MOST_CERTIFICATES, offset: 0 };
  return {
    member,
    today: await readToday(deps, owner.organisationId),
    erasure: await erasureOf(deps, owner),
    courses,
    certificates: (await listCertificates(deps, { id }, page)).certificates,
    identities: linked.map(({ kind, issuer, subject, createdAt }) => ({
      ...{ kind, issuer, subject, createdAt: isoTime(createdAt) },
    })),
  };
}
