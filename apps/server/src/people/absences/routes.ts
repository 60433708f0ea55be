import type { Deps } from '../../platform/deps';
import { route } from '../../platform/http/route';
import type { KeyActor } from '../access/actor';
import { orKeyWith, whileEntitled } from '../access/guards';
import { memberParams } from '../members/fields';
import { requireActive, withLatest } from '../members/find';
import { requireKeyMayTouch } from '../members/key-rules';
import { memberSchema, viewMember } from '../members/view';
import { overseenOne } from '../members/scope';
import { withRole, type MemberActor } from '../sessions/guards';
import { absenceChanges } from './change';
import { spanSchema } from './fields';
import type { Span } from './tables';

const path = '/api/v1/members/{memberId}/absence';
const access = whileEntitled(orKeyWith('members:write', withRole('admin', 'manager')));

async function setAbsence(
  deps: Deps,
  actor: MemberActor | KeyActor,
  id: string,
  span: Span | null,
) {
  await withLatest(deps, id, overseenOne(actor), async (member) => {
    requireKeyMayTouch(actor, member.role);
    if (span) requireActive(member);
    const changes = await absenceChanges(deps, actor, [member], span, { setBy: 'admin' });
    if (changes.length > 0) await deps.database.write(changes);
  });
  return viewMember(deps, id);
}

export const absenceRoutes = [
  route(
    {
      ...{ method: 'put', path, access, params: memberParams, body: spanSchema },
      docs: {
        id: 'setAbsence',
        summary: 'Set when a member is away, in place of any dates that they have',
        reply: memberSchema,
      },
    },
    ({ deps, actor, params, body }) => setAbsence(deps, actor, params.memberId, body),
  ),
  route(
    {
      ...{ method: 'delete', path, access, params: memberParams },
      docs: {
        id: 'endAbsence',
        summary: 'Mark a member as back from today, or cancel time away that is still to come',
        reply: memberSchema,
      },
    },
    ({ deps, actor, params }) => setAbsence(deps, actor, params.memberId, null),
  ),
];
