import { formatNumber } from '@cybershield/core';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { isAtWork, readAbsences } from '../../people/absences/away';
import { absenceChanges } from '../../people/absences/change';
import { spanSchema } from '../../people/absences/fields';
import type { Span } from '../../people/absences/tables';
import { readToday } from '../../people/calendar/today';
import { moveInList, requireList, type Direction } from '../../people/groups/lists';
import { overseen } from '../../people/members/scope';
import { members, type Member } from '../../people/members/tables';
import type { MemberActor } from '../../people/sessions/guards';
import { auditEventEach } from '../../platform/audit/record';
import { retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { forEachPerson } from '../../platform/http/outcomes';
import { createAssignments } from '../../programme/assignments/operations';
import { isOutstanding } from '../../programme/assignments/requirements';
import { assignmentTerms } from '../../programme/assignments/routes';
import { requirements } from '../../programme/assignments/tables';
import { remindNow, wasRemindedOn } from '../../programme/reminders/remind-now';

const MOST_IN_BATCH = 1000;

export const selectionSchema = z
  .array(z.string().max(100))
  .min(1, 'No users selected')
  .max(MOST_IN_BATCH, `Select at most ${formatNumber(MOST_IN_BATCH)} people at a time`);

const action = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.object({ action: z.literal(name), memberIds: selectionSchema, ...shape });

/** The actions that are done to all their people together, where the others go one by one. */
export const BATCH_ACTIONS = [
  action('add-to-group', { groupId: z.string('Choose a group') }),
  action('remove-from-group', { groupId: z.string('Choose a group') }),
  action('assign-training', assignmentTerms),
  action('mark-away', { span: spanSchema }),
  action('mark-back', {}),
  action('remind', {}),
] as const;
export type BatchAction = z.infer<(typeof BATCH_ACTIONS)[number]>;

export const isBatchAction = (request: { action: string }): request is BatchAction =>
  BATCH_ACTIONS.some(({ shape }) => shape.action.value === request.action);

/** Why each of these people was skipped, by id. */
type Skipped = Map<string, string>;

const skipping = (people: Member[], whyNot: (member: Member) => string | false): Skipped =>
  new Map(
    people.flatMap((member) => {
      const reason = whyNot(member);
      return reason ? [[member.id, reason]] : [];
    }),
  );

const idsOf = (people: Member[], skipped?: Skipped) =>
  people.map(({ id }) => id).filter((id) => !skipped?.has(id));

const hasLeft = ({ status }: Member) => status === 'deactivated' && 'They are deactivated.';

async function move(
  deps: Deps,
  actor: MemberActor,
  people: Member[],
  groupId: string,
  direction: Direction,
) {
  const { name } = await requireList(deps, actor, groupId);
  const moved = new Set(await moveInList(deps, actor, groupId, direction, idsOf(people)));
  const reason = `They were ${direction === 'join' ? 'already' : 'not'} in ${name}.`;
  return skipping(people, ({ id }) => !moved.has(id) && reason);
}

async function assignTraining(
  deps: Deps,
  actor: MemberActor,
  people: Member[],
  request: Extract<BatchAction, { action: 'assign-training' }>,
) {
  const skipped = skipping(
    people,
    (member) =>
      hasLeft(member) || (!member.trains && 'They are a viewer who does not take training.'),
  );
  const memberIds = idsOf(people, skipped);
  if (memberIds.length === 0) return skipped;
  const events = request.training.map(({ courseId }) => {
    const event = {
      type: 'assignment.named',
      organisationId: actor.organisationId,
      details: { courseId },
    };
    return auditEventEach(deps, actor, event, memberIds);
  });
  await createAssignments(deps, actor, { ...request, audience: 'people', memberIds }, events);
  return skipped;
}

/** With no span, it marks them as back. */
function markAway(deps: Deps, actor: MemberActor, people: Member[], span: Span | null) {
  return retryOnConflict(async () => {
    const current = await readAbsences(
      deps,
      actor.organisationId,
      await readToday(deps, actor.organisationId),
    );
    const skipped = skipping(people, (member) =>
      span ? hasLeft(member) : !current.has(member.id) && 'They were not away.',
    );
    const others = people.filter(({ id }) => !skipped.has(id));
    const changes = await absenceChanges(deps, actor, others, span, { setBy: 'admin' });
    if (changes.length > 0) await deps.database.write(changes);
    return skipped;
  });
}

async function remind(deps: Deps, actor: MemberActor, people: Member[]) {
  const { organisationId } = actor;
  const today = await readToday(deps, organisationId);
  const owing = await deps.database.orm
    .select({
      id: members.id,
      isAtWork: isAtWork(today),
      wasReminded: sql<number>`min(${wasRemindedOn(today)})`,
    })
    .from(requirements)
    .innerJoin(members, eq(members.id, requirements.memberId))
    .where(and(inArray(members.id, idsOf(people)), isOutstanding))
    .groupBy(members.id);
  const states = new Map(owing.map((each) => [each.id, each]));
  const skipped = skipping(people, ({ id }) => {
    const state = states.get(id);
    if (!state) return 'They have no training to finish.';
    if (!state.isAtWork) return 'They are away, or have yet to start.';
    return state.wasReminded > 0 && 'They have had a message today already.';
  });
  const ids = idsOf(people, skipped);
  const events = auditEventEach(deps, actor, { type: 'member.reminded', organisationId }, ids);
  if (ids.length > 0) await remindNow(deps, actor, inArray(members.id, ids), [events]);
  return skipped;
}

function apply(
  deps: Deps,
  actor: MemberActor,
  people: Member[],
  request: BatchAction,
): Promise<Skipped> {
  switch (request.action) {
    case 'add-to-group':
      return move(deps, actor, people, request.groupId, 'join');
    case 'remove-from-group':
      return move(deps, actor, people, request.groupId, 'leave');
    case 'assign-training':
      return assignTraining(deps, actor, people, request);
    case 'mark-away':
      return markAway(deps, actor, people, request.span);
    case 'mark-back':
      return markAway(deps, actor, people, null);
    case 'remind':
      return remind(deps, actor, people);
  }
}

export async function actOnBatch(deps: Deps, actor: MemberActor, request: BatchAction) {
  const people = await deps.database.orm
    .select()
    .from(members)
    .where(and(inArray(members.id, request.memberIds), overseen(actor)));
  const skipped = people.length > 0 ? await apply(deps, actor, people, request) : undefined;
  const byId = new Map(people.map((member) => [member.id, member]));
  return forEachPerson(
    request.memberIds,
    (id) => Promise.resolve(byId.get(id)),
    ({ id }) => {
      const reason = skipped?.get(id);
      return reason ? Promise.reject(new ApiError('SKIPPED', reason)) : Promise.resolve();
    },
  );
}
