import { formatNumber } from '@cybershield/core';
import { and, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { moveInList, requireList, type Direction } from '../../people/groups/lists';
import { overseen } from '../../people/members/scope';
import { members, type Member } from '../../people/members/tables';
import type { MemberActor } from '../../people/sessions/guards';
import { auditEventEach } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { forEachPerson } from '../../platform/http/outcomes';
import { createAssignments } from '../../programme/assignments/operations';
import { assignmentTerms } from '../../programme/assignments/routes';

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
