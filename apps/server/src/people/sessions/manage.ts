import { and, desc, eq, gt, ne } from 'drizzle-orm';
import { aboutAccount } from '../accounts/find';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { readActor, type SessionActor } from './actor';
import { IDLE_MS } from './idle';
import { sessions } from './tables';

/** Ends an account's sessions, and so the learner tokens that they hold. */
export const endSessions = ({ database }: Deps, accountId: string, except = ''): Change =>
  database.orm.delete(sessions).where(and(eq(sessions.userId, accountId), ne(sessions.id, except)));

export async function listSessions({ database, clock }: Deps, actor: SessionActor) {
  const live = await database.orm
    .select()
    .from(sessions)
    .where(and(eq(sessions.userId, actor.id), gt(sessions.lastActiveAt, clock() - IDLE_MS)))
    .orderBy(desc(sessions.lastActiveAt));
  return live.map(({ id, ipAddress, userAgent, createdAt, lastActiveAt }) => ({
    id,
    isCurrent: id === actor.session.id,
    address: ipAddress,
    userAgent,
    createdAt: createdAt.toISOString(),
    lastActiveAt: new Date(lastActiveAt).toISOString(),
  }));
}

export async function endSession(deps: Deps, actor: SessionActor, id: string): Promise<void> {
  const { orm, write } = deps.database;
  const row = and(eq(sessions.id, id), eq(sessions.userId, actor.id));
  if (!(await orm.$count(sessions, row))) {
    throw new ApiError('NOT_FOUND', 'That session has already ended.');
  }
  const type = id === actor.session.id ? 'session.signed-out' : 'session.ended';
  await write([
    orm.delete(sessions).where(row),
    auditEvent(deps, actor, { type, ...aboutAccount(actor) }),
  ]);
}

/** Signs out from a page that holds one of the session's learner tokens, and not its cookie. */
export async function endSessionBehindToken(deps: Deps, visitor: Author, id = ''): Promise<void> {
  const session = await deps.database.orm.select().from(sessions).where(eq(sessions.id, id)).get();
  const actor = session && (await readActor(deps, visitor, session.token));
  if (actor) await endSession(deps, actor, id);
}
