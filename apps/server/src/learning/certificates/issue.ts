import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { inArray, sql } from 'drizzle-orm';
import type { LearnerActor } from '../../people/access/actor';
import { learningEvent, type Author } from '../../platform/audit/record';
import { findBrand } from '../../people/branding/find';
import { defineLookup } from '../../platform/db/lookup';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { progressUnchanged } from '../progress/save-progress';
import { courseSummaries, type CourseSummary } from '../progress/tables';
import type { Member } from '../../people/members/tables';
import { dayOf } from '../../people/calendar/calendar';
import { eventChanges } from '../../platform/events';
import { certificateIssued, courseCompleted } from '../events';
import { viewCertificate } from './find';
import { certificates, type StoredCertificate } from './tables';

export const ALL_COURSES_TITLE = 'Complete Cybersecurity Awareness Programme';

/** The date as yyyymmdd, six random digits, and the last four characters of the member's id. */
function certificateNumber(memberId: string, now: number): string {
  const digits = String(randomInt(1_000_000)).padStart(6, '0');
  return dayOf(now, 'Europe/London').replaceAll('-', '') + digits + memberId.slice(-4);
}

/** Each course's revision, and the certificate for its current cycle if that has yet to count. */
const coursesLookup = defineLookup<
  { memberId: string },
  (Pick<CourseSummary, 'courseId' | 'revision'> & { uncounted: string | null })[]
>(
  (key) => sql`(select json_group_array(json_object('courseId', ${courseSummaries.courseId},
      'revision', ${courseSummaries.revision}, 'uncounted', ${certificates.id}))
    from ${courseSummaries} left join ${certificates}
      on ${certificates.memberId} = ${courseSummaries.memberId}
      and ${certificates.courseId} = ${courseSummaries.courseId}
      and ${certificates.cycle} = ${courseSummaries.cycle} and ${certificates.countedIn} is null
    where ${courseSummaries.memberId} = ${key('memberId')})`,
);

interface Occasion {
  completed: Pick<CourseSummary, 'courseId' | 'cycle'>[];
  /** By course, each current cycle's certificate that has yet to count towards an all-courses one. */
  uncounted: Map<string, string | null>;
  actionId: string;
  issuedAt: number;
  /** The name for a course's certificate, where that is not the member's. */
  certificateName?: string | undefined;
}

/**
 * The changes that certify courses just completed. They add the all-courses certificate if every
 * course is now complete and none has counted in an earlier one.
 */
export async function awards(
  deps: Deps,
  author: Author,
  member: Pick<Member, 'id' | 'organisationId' | 'name'>,
  { completed, uncounted, actionId, issuedAt, certificateName = member.name }: Occasion,
): Promise<Change[]> {
  const { database, library } = deps;
  const { id: memberId, organisationId, name } = member;
  const brand = await findBrand(deps, organisationId);
  const issue = async (
    id: string,
    award: Pick<StoredCertificate, 'name' | 'title' | 'topics'>,
    scope = {},
  ) => {
    const number = certificateNumber(memberId, issuedAt);
    const verifyToken = randomBytes(16).toString('base64url');
    const details = { certificateId: id, ...scope };
    const event = { type: 'certificate.issued', organisationId, subjectId: memberId, details };
    const stored = {
      id,
      number,
      verifyToken,
      issuedAt,
      actionId,
      courseId: null,
      organisationId,
      memberId,
      ...award,
      ...scope,
    };
    return [
      database.orm.insert(certificates).values(stored),
      learningEvent(deps, author, event),
      ...(await eventChanges(deps, certificateIssued, {
        member,
        certificate: viewCertificate(deps, stored, brand),
      })),
    ];
  };
  const titles = (list: { title: string }[]) => list.map(({ title }) => title);

  const held = new Map(uncounted);
  const changes: Change[] = [];
  for (const { courseId, cycle } of completed) {
    const { title, modules } = library.requireCourse(courseId);
    const id = randomUUID();
    held.set(courseId, id);
    changes.push(
      ...(await eventChanges(deps, courseCompleted, { member, courseId, cycle })),
      ...(await issue(
        id,
        { name: certificateName, title, topics: titles(modules) },
        { courseId, cycle },
      )),
    );
  }

  const parts = library.courses.map(({ id }) => held.get(id));
  if (!parts.every((part) => typeof part === 'string')) return changes;
  const countedIn = randomUUID();
  return [
    ...changes,
    ...(await issue(countedIn, {
      name,
      title: ALL_COURSES_TITLE,
      topics: titles(library.courses),
    })),
    database.orm.update(certificates).set({ countedIn }).where(inArray(certificates.id, parts)),
  ];
}

/** The certificates for a course that a learner has just completed, to be written with the pass. */
export async function issueCertificates(
  deps: Deps,
  learner: LearnerActor,
  summary: CourseSummary,
  {
    actionId,
    certificateName,
    now,
  }: Pick<Occasion, 'actionId' | 'certificateName'> & { now: number },
): Promise<Change[]> {
  const courses = await deps.database.find(coursesLookup, { memberId: learner.id });
  const others = courses.filter(({ courseId }) => courseId !== summary.courseId);
  // Two processes that finish two different courses at once must not both miss, or both issue, it.
  const revisions = others.reduce((sum, each) => sum + each.revision, summary.revision - 1);
  const uncounted = new Map(others.map((each) => [each.courseId, each.uncounted]));
  return [
    progressUnchanged(deps.database, [learner.id], revisions),
    ...(await awards(deps, learner, learner, {
      completed: [summary],
      uncounted,
      actionId,
      certificateName,
      issuedAt: now,
    })),
  ];
}
