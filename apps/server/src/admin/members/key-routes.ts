import { z } from 'zod';
import type { KeyActor } from '../../people/access/actor';
import { apiKeyWith, whileEntitled } from '../../people/access/guards';
import type { Deps } from '../../platform/deps';
import { exactBody } from '../../platform/http/exact-body';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { resetCourses } from '../../learning/progress/reset';
import { requireManager } from '../../people/teams/assign';
import { requireNoCircle } from '../../people/teams/circles';
import { findByIdentity } from '../../people/members/identities';
import { admitMember } from '../../people/members/admit';
import { changeMember } from '../../people/members/change';
import { eraseMember } from './erase';
import {
  emailSchema,
  externalIdSchema,
  nameSchema,
  memberParams,
} from '../../people/members/fields';
import { withLatest } from '../../people/members/find';
import { requireKeyMayTouch } from '../../people/members/key-rules';
import { memberSchema, viewMember } from '../../people/members/view';
import { place, STATUS_ADVICE } from './routes';
import { inOrganisation } from '../../people/members/scope';
import { deactivateMember } from '../../people/members/status';
import { apiIdentity, type Identity, type Member } from '../../people/members/tables';
import { isHostsToChange } from '../../people/members/change-address';
import { requireDatesInOrder } from '../../people/members/rules';

const access = apiKeyWith('members:write');
const entitledAccess = whileEntitled(access);
const one = '/api/v1/members/{memberId}';

const onMember = <Result>(
  { deps, actor }: { deps: Deps; actor: KeyActor },
  id: string,
  operation: (deps: Deps, actor: KeyActor, member: Member) => Promise<Result>,
) =>
  withLatest(deps, id, inOrganisation(actor), (member) => {
    requireKeyMayTouch(actor, member.role);
    return operation(deps, actor, member);
  });

async function requireManagerFor(deps: Deps, identity: Identity, managerId: string) {
  const known = await findByIdentity(deps, identity);
  if (known) await requireNoCircle(deps, [{ id: known.member.id, managerId }]);
  await requireManager(deps, identity.organisationId, managerId);
}

/** What a customer's own systems do to members. Leavers can be let go even during a lapse. */
export const memberKeyRoutes = [
  route(
    {
      method: 'put',
      path: '/api/v1/members',
      access: entitledAccess,
      body: exactBody(
        {
          externalId: externalIdSchema,
          name: nameSchema,
          email: emailSchema,
          role: z.enum(['employee', 'manager']).optional(),
          ...place,
        },
        STATUS_ADVICE,
      ).meta({ id: 'MemberDetails' }),
      docs: {
        id: 'saveMember',
        summary: 'Add or update the member with this `externalId`, inviting nobody new',
        reply: memberSchema,
      },
    },
    async ({ deps, actor, body: { externalId, email, ...edits } }) => {
      const { organisationId } = actor;
      const { name, ...details } = edits;
      const identity = apiIdentity(organisationId, externalId);
      // Before someone is renamed or joined whose details would then be refused.
      requireDatesInOrder(details);
      if (typeof details.managerId === 'string')
        await requireManagerFor(deps, identity, details.managerId);
      const person = { name, email, isEmailTrusted: true, details };
      const id = await admitMember(deps, actor, identity, person);
      await withLatest(deps, id, undefined, async (member) => {
        // A nightly run over all staff must not fail at a viewer, or at an admin, whose manager alone it sets.
        if (member.role === 'quinl' || member.role === 'viewer') return;
        if (member.role === 'admin') {
          const { managerId = member.managerId } = edits;
          return changeMember(deps, actor, member, { managerId });
        }
        const takesAddress =
          email && email !== member.email && (await isHostsToChange(deps, member, email));
        const asked = { ...edits, ...(takesAddress && { email }) };
        await changeMember(deps, actor, member, asked, {
          mayShareAddress: member.status !== 'invited',
        });
      });
      return viewMember(deps, id);
    },
  ),
  route(
    {
      method: 'post',
      path: `${one}/deactivate`,
      access,
      params: memberParams,
      docs: {
        id: 'deactivateMember',
        summary: "End a member's access, and free their seat",
        reply: memberSchema,
      },
    },
    async ({ params: { memberId }, ...call }) => {
      await onMember(call, memberId, deactivateMember);
      return viewMember(call.deps, memberId);
    },
  ),
  route(
    {
      method: 'post',
      path: `${one}/course-resets`,
      access: entitledAccess,
      params: memberParams,
      body: exactBody({ courseId: z.string().optional() }),
      docs: {
        id: 'resetMemberCourses',
        summary: 'Start a new cycle of one course, or of all. Earlier work stays as history',
        reply: z.object({ reset: z.int() }),
      },
    },
    async ({ params: { memberId }, body: { courseId }, ...call }) => {
      return { reset: await onMember(call, memberId, (...on) => resetCourses(...on, courseId)) };
    },
  ),
  route(
    {
      method: 'delete',
      path: one,
      access,
      params: memberParams,
      docs: {
        id: 'deleteMember',
        summary: 'Erase a member, with their record and certificates',
        reply: doneSchema,
      },
    },
    ({ params: { memberId }, ...call }) => onMember(call, memberId, eraseMember).then(DONE),
  ),
];
