import { randomUUID } from 'node:crypto';
import type { LaunchView } from '@cybershield/core';
import { and, eq } from 'drizzle-orm';
import type { Author } from '../../../platform/audit/record';
import type { Deps } from '../../../platform/deps';
import { readCourses } from '../../../learning/progress/read-progress';
import { admitMember } from '../../../people/members/admit';
import { findByIdentity } from '../../../people/members/identities';
import { adminContacts } from '../../../people/organisations/contacts';
import {
  isEntitled,
  readEntitlement,
  requireEntitled,
} from '../../../people/organisations/entitlement';
import { CLAIM } from '../claims';
import { ltiIdentity } from '../connections/find';
import { LtiProblem } from '../diagnostics/problems';
import { eventChange, type LtiEvent } from '../diagnostics/record';
import { completionChanges, delivery, isGraded, isSent } from '../grades/queue';
import type { Pass } from '../passes';
import { partIn } from '../roles';
import { ltiGrades, type Activity, type Registered } from '../tables';
import { isListedAsTeacher } from '../teaching/roster';
import { noteActivity } from './activity';
import { nameIn, type Message } from './message';

/** From here on the member's progress is graded in this activity, beginning with what is already done. */
async function enrol(deps: Deps, activity: Activity, subject: string, memberId: string) {
  const { orm, write } = deps.database;
  const blank = { score: 0, sentScore: 0, stampedAt: 0, changedAt: deps.clock() };
  const row = { id: randomUUID(), activityId: activity.id, subject, memberId, ...blank };
  await write([orm.insert(ltiGrades).values(row).onConflictDoNothing()]);
  const theirs = and(eq(ltiGrades.activityId, activity.id), eq(ltiGrades.subject, subject));
  const [grades, records] = await Promise.all([
    orm.select().from(ltiGrades).where(theirs),
    readCourses(deps.database, memberId),
  ]);
  return grades.flatMap((grade) => [
    ...completionChanges(deps, grade, activity, records),
    // A launch also revives a grade that has failed.
    ...(isGraded(activity) && !isSent(grade) ? [delivery(deps, grade, activity)] : []),
  ]);
}

/**
 * Moodle's "Switch role to Student" launches a teacher as a learner, and only its class list says
 * otherwise. That is worth a call to the LMS only where the launch would take a seat.
 */
async function hasSwitchedRole(
  deps: Deps,
  connection: Registered,
  activity: Activity,
  subject: string,
) {
  if (connection.kind !== 'moodle') return false;
  if (await findByIdentity(deps, ltiIdentity(connection, subject))) return false;
  return isListedAsTeacher(deps, connection, activity, subject);
}

/** Decides what a valid launch opens. Only a learner becomes a member, and never more than that. */
export async function admitLaunch(
  deps: Deps,
  author: Author,
  connection: Registered,
  message: Message,
): Promise<{ view: LaunchView; pass: Pass }> {
  const { id: connectionId, organisationId } = connection;
  const { deployment } = message;
  const { write } = deps.database;
  const { entitlement } = await readEntitlement(deps.database, organisationId);
  const event = (details: LtiEvent) => eventChange(deps, connectionId, details);

  if ('settings' in message) {
    const { settings } = message;
    requireEntitled({ entitlement }, deps.clock());
    await write([event({ kind: 'picker' })]);
    return {
      view: { view: 'picker', acceptsMany: settings.accept_multiple ?? false },
      pass: { kind: 'picker', connectionId, deployment, settings },
    };
  }

  const { link } = message;
  const { sub: subject } = link;
  if (!subject) throw new LtiProblem('ANONYMOUS');
  const activity = await noteActivity(deps, connection, deployment, link);
  const { courseId, moduleId, title, classTitle } = activity;
  const opens = { courseId, moduleId, title };
  const detail = classTitle ? `${title}, in ${classTitle}` : title;
  let kind = partIn(link[CLAIM.roles]);
  if (kind === 'learner' && (await hasSwitchedRole(deps, connection, activity, subject)))
    kind = 'preview';

  if (kind !== 'learner') {
    requireEntitled({ entitlement }, deps.clock());
    await write([event({ kind, detail })]);
    const teaching = {
      view: 'teacher',
      ...opens,
      classTitle,
      isGraded: isGraded(activity),
    } as const;
    return {
      view: kind === 'teacher' ? teaching : { view: kind, ...opens },
      pass: { kind, connectionId, activityId: activity.id, subject },
    };
  }

  const person = { name: nameIn(link), email: link.email, isEmailTrusted: connection.trustsEmail };
  const lms = { ...author, entitlement };
  const memberId = await admitMember(deps, lms, ltiIdentity(connection, subject), person);
  await write([
    ...(await enrol(deps, activity, subject, memberId)),
    event({ kind, memberId, detail }),
  ]);
  const isLapsed = !isEntitled({ entitlement }, deps.clock());
  const askAboutLapse = isLapsed ? await adminContacts(deps, organisationId) : undefined;
  return { view: { view: kind, ...opens, askAboutLapse }, pass: { kind, connectionId, subject } };
}
