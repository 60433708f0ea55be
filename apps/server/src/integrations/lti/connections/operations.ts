import { randomUUID } from 'node:crypto';
import { isoTime, WEEK_MS } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { auditEvent, type Author } from '../../../platform/audit/record';
import type { Deps } from '../../../platform/deps';
import { ApiError } from '../../../platform/http/api-error';
import { addWithinLimit } from '../../../platform/limits/room';
import { requireCallableField } from '../../../platform/outbound/callable-field';
import { outbox } from '../../../platform/outbox/tables';
import { hashSecret, newSecret } from '../../../platform/secrets/random';
import { laneOf, resendAll } from '../grades/queue';
import { ltiConnections, type Connection } from '../tables';
import type { Platform } from './fields';
import { newKey, rotation } from './keys';

const MOST_CONNECTIONS = 20;
/** Long enough to reach an LMS administrator who is someone else. */
const INVITATION_MS = WEEK_MS;

export const connectionEvent = (
  deps: Deps,
  author: Author,
  type: string,
  { id, organisationId, name }: Connection,
  details?: object,
) =>
  auditEvent(deps, author, { type, organisationId, subjectId: id, details: { name, ...details } });

const rowOf = ({ id }: Connection) => eq(ltiConnections.id, id);

/** It comes before the LMS's details, since the addresses that the LMS asks for hold its id. */
export async function createConnection(
  deps: Deps,
  author: Author,
  organisationId: string,
  details: Pick<Connection, 'name' | 'kind'>,
): Promise<Connection> {
  const theirs = eq(ltiConnections.organisationId, organisationId);
  const refusal = `An organisation can have ${MOST_CONNECTIONS} LMS connections. Delete one first.`;
  const limit = { table: ltiConnections, where: theirs, most: MOST_CONNECTIONS, refusal };
  const connection = {
    ...{ id: randomUUID(), organisationId, ...details, createdAt: deps.clock() },
    ...{ platform: null, isEnabled: true, trustsEmail: false },
    ...{ invitationHash: null, invitationExpiresAt: null },
  };
  await addWithinLimit(deps, limit, [
    deps.database.orm.insert(ltiConnections).values(connection),
    ...(await newKey(deps, connection.id)),
    connectionEvent(deps, author, 'lms.created', connection),
  ]);
  return connection;
}

/** The address for Dynamic Registration. It is shown once, and replaces any earlier one. */
export async function inviteLms(deps: Deps, author: Author, connection: Connection) {
  if (connection.platform) {
    throw new ApiError('ALREADY_REGISTERED', 'This LMS is registered. Add another connection.');
  }
  const { orm, write } = deps.database;
  const secret = newSecret();
  const invitationExpiresAt = deps.clock() + INVITATION_MS;
  const invitation = { invitationHash: hashSecret(secret), invitationExpiresAt };
  await write([
    orm.update(ltiConnections).set(invitation).where(rowOf(connection)),
    connectionEvent(deps, author, 'lms.invited', connection),
  ]);
  const url = `${deps.settings.baseUrl}/lti/register?invitation=${connection.id}.${secret}`;
  return { url, expiresAt: isoTime(invitationExpiresAt) };
}

export type Edits = Partial<Pick<Connection, 'name' | 'kind' | 'isEnabled' | 'trustsEmail'>> & {
  platform?: Platform;
};

export async function changeConnection(
  deps: Deps,
  author: Author,
  connection: Connection,
  edits: Edits,
): Promise<Connection> {
  const fields = Object.keys(edits);
  if (fields.length === 0) return connection;
  const { platform, isEnabled, trustsEmail } = edits;
  if (platform) {
    for (const field of ['authUrl', 'tokenUrl', 'keySetUrl'] as const) {
      requireCallableField(deps, `platform.${field}`, platform[field]);
    }
  }
  const { orm, write } = deps.database;
  const set = { ...edits, ...(platform && { invitationHash: null, invitationExpiresAt: null }) };
  await write([
    orm.update(ltiConnections).set(set).where(rowOf(connection)),
    connectionEvent(deps, author, 'lms.changed', connection, { fields, isEnabled, trustsEmail }),
  ]);
  const changed = { ...connection, ...set };
  if (changed.isEnabled && (platform || isEnabled)) await resendAll(deps, changed);
  return changed;
}

export async function rotateKey(
  deps: Deps,
  author: Author,
  connection: Connection,
  atOnce = false,
) {
  await deps.database.write([
    ...(await rotation(deps, connection.id, atOnce)),
    connectionEvent(deps, author, 'lms.key-rotated', connection, { atOnce }),
  ]);
}

/** Its members, their records and their identities stay. Grades not yet sent are dropped. */
export async function deleteConnection(deps: Deps, author: Author, connection: Connection) {
  const { orm, write } = deps.database;
  await write([
    orm.delete(ltiConnections).where(rowOf(connection)),
    orm.delete(outbox).where(eq(outbox.lane, laneOf(connection.id))),
    connectionEvent(deps, author, 'lms.deleted', connection),
  ]);
}
