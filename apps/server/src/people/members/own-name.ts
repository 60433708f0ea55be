import { UNNAMED } from '@cybershield/core';
import { and, eq } from 'drizzle-orm';
import type { LearnerActor } from '../access/actor';
import { auditEvent } from '../../platform/audit/record';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { eventChanges } from '../../platform/events';
import { aboutMember } from './find';
import { members } from './tables';
import { membersUpdated } from './events';

type Named = Pick<LearnerActor, 'name'>;

/** A pass can earn a certificate, which must have a name on it. */
export function requireName({ name }: Named): void {
  if (name !== UNNAMED) return;
  throw new ApiError('NAME_REQUIRED', 'Ask for their name, and send it to POST /api/v1/me/name.');
}

/** Only a missing name can be given, so nobody earns a certificate and puts a colleague's on the next. */
export function requireNameable(learner: Named, name: string): void {
  if (name === UNNAMED) throw new ApiError('INVALID_REQUEST', 'name: Enter your full name.');
  if (learner.name === UNNAMED || learner.name === name) return;
  throw new ApiError('ALREADY_NAMED', 'This learner has a name. An admin can change it.');
}

export async function namingChanges(
  deps: Deps,
  learner: LearnerActor,
  name: string,
): Promise<Change[]> {
  const stillUnnamed = and(eq(members.id, learner.id), eq(members.name, UNNAMED));
  return [
    deps.database.orm.update(members).set({ name }).where(stillUnnamed),
    auditEvent(deps, learner, { type: 'member.renamed', ...aboutMember(learner) }),
    ...(await eventChanges(deps, membersUpdated, [learner])),
  ];
}

export async function giveOwnName(deps: Deps, learner: LearnerActor, name: string): Promise<void> {
  requireNameable(learner, name);
  if (name !== learner.name) await deps.database.write(await namingChanges(deps, learner, name));
}
