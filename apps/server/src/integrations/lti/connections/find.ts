import { and, eq } from 'drizzle-orm';
import type { Deps } from '../../../platform/deps';
import { ApiError } from '../../../platform/http/api-error';
import type { Identity } from '../../../people/members/tables';
import { ltiConnections, type Connection, type Registered } from '../tables';

export const findConnection = ({ database }: Deps, id: string) =>
  database.orm.select().from(ltiConnections).where(eq(ltiConnections.id, id)).get();

export const isLive = (connection: Connection): connection is Registered =>
  connection.platform !== null && connection.isEnabled;

export async function requireOwnConnection(
  { database }: Deps,
  { organisationId }: { organisationId: string },
  id: string,
): Promise<Connection> {
  const found = await database.orm
    .select()
    .from(ltiConnections)
    .where(and(eq(ltiConnections.id, id), eq(ltiConnections.organisationId, organisationId)))
    .get();
  if (found) return found;
  throw new ApiError('NOT_FOUND', 'This organisation has no such LMS connection.');
}

/** By issuer and not by connection, so that connecting the same LMS again duplicates nobody. */
export const ltiIdentity = (connection: Registered, subject: string): Identity => ({
  organisationId: connection.organisationId,
  kind: 'lti',
  issuer: connection.platform.issuer,
  subject,
});
