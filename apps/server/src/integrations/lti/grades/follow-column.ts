import { and, eq, ne, or } from 'drizzle-orm';
import type { Change } from '../../../platform/db/writer';
import type { Deps } from '../../../platform/deps';
import { CLAIM, SCOPE } from '../claims';
import type { LinkClaims } from '../launch/message';
import { partIn } from '../roles';
import { ltiActivities, ltiGrades, type Activity, type Connection } from '../tables';
import { delivery, isComplete, isGraded, NO_COLUMN } from './queue';

type Column = Pick<Activity, 'lineItemUrl' | 'lineItemsUrl'>;

/** Where an activity's grades go after this launch. */
export async function columnAfter(
  { database }: Deps,
  { kind }: Connection,
  known: Activity | undefined,
  claims: LinkClaims,
): Promise<Column> {
  const offer = claims[CLAIM.grades];
  if (!offer?.scope.includes(SCOPE.score)) {
    // An LMS may leave the gradebook out of the launch of someone who has no place in it.
    if (!known || partIn(claims[CLAIM.roles]) === 'learner') return NO_COLUMN;
    return { lineItemUrl: known.lineItemUrl, lineItemsUrl: known.lineItemsUrl };
  }
  // These name the column of every graded link. They still offer their list of columns where a
  // Moodle teacher has turned grades off, and to a Canvas link that has no assignment.
  const mustBeNamed = kind === 'moodle' || kind === 'canvas' || known?.refusesColumn;
  if (mustBeNamed && !offer.lineitem) return NO_COLUMN;
  const lineItemsUrl = (offer.scope.includes(SCOPE.lineItem) && offer.lineitems) || null;
  if (offer.lineitem || !lineItemsUrl || !known) {
    return { lineItemUrl: offer.lineitem ?? null, lineItemsUrl };
  }
  // A column that we found or made ourselves need not be in the launch. It is kept until the LMS no longer has it.
  const missed = and(eq(ltiGrades.activityId, known.id), eq(ltiGrades.problem, 'COLUMN_MISSING'));
  const isGone = (await database.orm.$count(ltiGrades, missed)) > 0;
  return { lineItemUrl: isGone ? null : known.lineItemUrl, lineItemsUrl };
}

/** The changes that give a column new to this activity the whole class's grades, and no others. */
export async function takeOverColumn(
  deps: Deps,
  known: Activity | undefined,
  activity: Activity,
): Promise<Change[]> {
  const isAsBefore = known && isGraded(known) && known.lineItemUrl === activity.lineItemUrl;
  if (isAsBefore || !isGraded(activity)) return [];
  const { orm } = deps.database;
  const formerContent = and(
    eq(ltiActivities.connectionId, activity.connectionId),
    eq(ltiActivities.resourceLinkId, activity.resourceLinkId),
    ne(ltiActivities.id, activity.id),
    or(
      eq(ltiActivities.lineItemUrl, activity.lineItemUrl ?? ''),
      eq(ltiActivities.lineItemsUrl, activity.lineItemsUrl ?? ''),
    ),
  );
  const inClass = eq(ltiGrades.activityId, activity.id);
  const grades = await orm.select().from(ltiGrades).where(and(inClass, isComplete));
  return [
    orm.update(ltiActivities).set(NO_COLUMN).where(formerContent),
    orm
      .update(ltiGrades)
      .set({ sentCompletedAt: null, sentScore: 0, problem: null, detail: null })
      .where(inClass),
    ...grades.map((grade) => delivery(deps, grade, activity)),
  ];
}
