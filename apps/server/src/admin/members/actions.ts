import { z } from 'zod';
import { findById } from '../../people/accounts/find';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { callerLast, forEachPerson, idsSchema } from '../../platform/http/outcomes';
import { inviteMember } from '../../people/invitations/send';
import { resetCourses } from '../../learning/progress/reset';
import { resetMfaOfAnother } from '../../people/mfa/operations';
import { requireEntitled } from '../../people/organisations/entitlement';
import { permissionDenied, type MemberActor } from '../../people/sessions/guards';
import { moveMember, requireManager } from '../../people/teams/assign';
import { changeMember } from '../../people/members/change';
import { actOnBatch, BATCH_ACTIONS, isBatchAction, type BatchAction } from './batch-actions';
import { eraseMember } from './erase';
import { departmentSchema, organisationRoleSchema } from '../../people/members/fields';
import { findMember, withLatest } from '../../people/members/find';
import { assignable, overseenOne } from '../../people/members/scope';
import { deactivateMember, reactivateMember } from '../../people/members/status';
import type { Member } from '../../people/members/tables';
import { setTraining } from '../../people/members/viewers';

const action = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.object({ action: z.literal(name), memberIds: idsSchema, ...shape });

export const memberActionSchema = z
  .discriminatedUnion('action', [
    action('assign', { managerId: z.string('Please select a manager') }),
    action('unlink', {}),
    action('reset-progress', { courseId: z.string().optional() }),
    action('invite', {}),
    action('set-role', { role: organisationRoleSchema }),
    action('set-department', { department: departmentSchema }),
    action('set-location', { location: departmentSchema }),
    action('set-training', { trains: z.boolean() }),
    action('reset-mfa', {}),
    action('deactivate', {}),
    action('reactivate', {}),
    action('delete', {}),
    ...BATCH_ACTIONS,
  ])
  .meta({ id: 'MemberAction' });
type MemberAction = z.infer<typeof memberActionSchema>;

/** A manager may remind, mark as away, reset those beneath them, unlink employees, and take on unassigned ones. */
function isOpenToManagers({ member }: MemberActor, request: MemberAction): boolean {
  if (request.action === 'assign') return request.managerId === member.id;
  return ['unlink', 'reset-progress', 'remind', 'mark-away', 'mark-back'].includes(request.action);
}

/** What selecting everyone must not do to the one who selected them. */
const NOT_TO_ONESELF = ['set-role', 'deactivate', 'delete'];

async function apply(
  deps: Deps,
  actor: MemberActor,
  member: Member,
  request: Exclude<MemberAction, BatchAction>,
) {
  const isAmongOthers = request.memberIds.some((id) => id !== member.id);
  if (member.id === actor.member.id && isAmongOthers && NOT_TO_ONESELF.includes(request.action)) {
    throw new ApiError('SKIPPED', 'This is you. To do this to yourself, select nobody else.');
  }
  switch (request.action) {
    case 'assign':
      return moveMember(deps, actor, member, request.managerId);
    case 'unlink':
      return moveMember(deps, actor, member, null);
    case 'reset-progress': {
      const count = await resetCourses(deps, actor, member, request.courseId);
      return count === 0 ? 'They had no progress to reset.' : `${count} course(s) reset.`;
    }
    case 'invite':
      return inviteMember(deps, actor, member, request.memberIds.length > 1);
    case 'set-role':
      return changeMember(deps, actor, member, { role: request.role });
    case 'set-department':
      return changeMember(deps, actor, member, { department: request.department });
    case 'set-location':
      return changeMember(deps, actor, member, { location: request.location });
    case 'set-training':
      return setTraining(deps, actor, member, request.trains);
    case 'reset-mfa': {
      // A leaver's account may now guard another organisation.
      const user = member.status === 'active' && (await findById(deps, member.accountId ?? ''));
      if (!user) throw new ApiError('MFA_NOT_ENROLLED', 'They have no sign-in here.');
      return resetMfaOfAnother(deps, actor, user);
    }
    case 'deactivate':
      return deactivateMember(deps, actor, member);
    case 'reactivate':
      return reactivateMember(deps, actor, member);
    case 'delete':
      return eraseMember(deps, actor, member);
  }
}

export async function actOnMembers(deps: Deps, actor: MemberActor, request: MemberAction) {
  if (actor.role !== 'admin' && !isOpenToManagers(actor, request)) throw permissionDenied();
  // A lapsed organisation must be able to let leavers go, to renew with fewer seats or to close.
  if (!['deactivate', 'delete'].includes(request.action)) requireEntitled(actor, deps.clock());
  if (isBatchAction(request)) return actOnBatch(deps, actor, request);
  if (request.action === 'assign') {
    await requireManager(deps, actor.organisationId, request.managerId);
  }
  const scope = request.action === 'assign' ? assignable(actor) : overseenOne(actor);
  return forEachPerson(
    callerLast(request.memberIds, actor.member.id),
    (id) => findMember(deps, id, scope),
    ({ id }) => withLatest(deps, id, scope, (member) => apply(deps, actor, member, request)),
  );
}
