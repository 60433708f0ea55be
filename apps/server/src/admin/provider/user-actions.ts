import { z } from 'zod';
import { aboutAccount, findById } from '../../people/accounts/find';
import { accountErasure } from '../../people/accounts/profile';
import { sendVerification } from '../../people/accounts/register';
import { auditEvent } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { callerLast, forEachPerson, idsSchema } from '../../platform/http/outcomes';
import { inviteMember } from '../../people/invitations/send';
import { eraseMember } from '../members/erase';
import { findMember, withLatest } from '../../people/members/find';
import type { Member } from '../../people/members/tables';
import { resetMfaOfAnother } from '../../people/mfa/operations';
import type { MemberActor } from '../../people/sessions/guards';
import { requireInvitable } from './invitable';

export const userActionSchema = z.object({
  action: z.enum(['send-verification', 'reset-mfa', 'delete']),
  userIds: idsSchema,
});
type UserAction = z.infer<typeof userActionSchema>;

type Login = NonNullable<Awaited<ReturnType<typeof findById>>>;

/** A user is a member, who may have an account, or else an account with no membership. */
type User = { name: string } & (
  { member: Member; login: Login | undefined } | { member?: undefined; login: Login }
);

async function findUser(deps: Deps, id: string): Promise<User | undefined> {
  const member = await findMember(deps, id);
  const login = await findById(deps, member ? (member.accountId ?? '') : id);
  if (member) return { name: member.name, member, login };
  return login && !login.member ? { name: login.account.name, login } : undefined;
}

async function apply(deps: Deps, actor: MemberActor, user: User, { action, userIds }: UserAction) {
  if (action === 'reset-mfa') {
    if (!user.login) throw new ApiError('MFA_NOT_ENROLLED', 'They have no sign-in here.');
    return resetMfaOfAnother(deps, actor, user.login);
  }
  if (user.member) {
    if (action === 'send-verification' && !user.login) await requireInvitable(deps, user.member);
    return withLatest<unknown>(deps, user.member.id, undefined, (member) =>
      action === 'delete'
        ? eraseMember(deps, actor, member)
        : inviteMember(deps, actor, member, userIds.length > 1),
    );
  }
  const { login } = user;
  if (action === 'delete') return deps.database.write(accountErasure(deps, actor, login));
  if (login.account.emailVerified) {
    throw new ApiError('ALREADY_MEMBER', 'They are already verified, and can log in.');
  }
  return deps.database.write([
    ...sendVerification(deps, login),
    auditEvent(deps, actor, { type: 'verification.requested', ...aboutAccount(login) }),
  ]);
}

export const actOnUsers = (deps: Deps, actor: MemberActor, request: UserAction) =>
  forEachPerson(
    callerLast(request.userIds, actor.member.id),
    (id) => findUser(deps, id),
    (user) => apply(deps, actor, user, request),
  );
