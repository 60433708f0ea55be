import type { Role } from '@cybershield/core';
import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../platform/db/database';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import { ApiError } from '../../platform/http/api-error';
import { subscriptions } from '../organisations/tables';
import { headcounts, members } from './tables';

/** Whether training can be asked of a member, and counts them: anyone but a viewer who does not train. */
export const isLearner = sql`(${members.trains} = 1)`;

/**
 * One admin is free, as are viewers who do not train. Every other member who is active or invited
 * takes a seat, as does anyone whom a live import has yet to add.
 */
const seatsUsed = (organisationId: string): SQL<number> =>
  sql`coalesce((select ${headcounts.people} - (${headcounts.admins} > 0) from ${headcounts}
    where ${headcounts.organisationId} = ${organisationId}), 0)
    - (select count(*) from members as free
      where free.organisation_id = ${organisationId} and free.trains = 0 and free.status <> 'deactivated')
    + (select coalesce(sum(seats_held), 0) from imports where imports.organisation_id = ${organisationId})`;

/** Only the provider has no subscription, and so no limit. */
const seatsBought = (organisationId: string): SQL<number> =>
  sql`coalesce((select ${subscriptions.seats} from ${subscriptions}
    where ${subscriptions.organisationId} = ${organisationId}), ${Number.MAX_SAFE_INTEGER})`;

export function countSeats({ orm }: Database, organisationId: string) {
  return orm.get<{ used: number; seats: number }>(
    sql`select ${seatsUsed(organisationId)} as used, ${seatsBought(organisationId)} as seats`,
  );
}

export async function requireFreeSeat(database: Database, organisationId: string, role: Role) {
  const { used, seats } = await countSeats(database, organisationId);
  if (used < seats) return;
  const admins = sql`${members.organisationId} = ${organisationId} and ${members.role} = 'admin'
    and ${members.status} <> 'deactivated'`;
  if (role === 'admin' && (await database.orm.$count(members, admins)) === 0) return;
  const fix = 'Add seats, or deactivate someone who has left.';
  throw new ApiError('NO_SEATS', `No seat is free: ${used} of ${seats} are taken. ${fix}`);
}

/** Put this after the change that takes a seat or removes some, in the same write. */
export const seatsSuffice = (database: Database, organisationId: string): Change =>
  precondition(database, sql`${seatsUsed(organisationId)} <= ${seatsBought(organisationId)}`);

/** Put this before a change that will take `more` seats, which may be none or fewer than none. */
export const seatsAllow = (database: Database, organisationId: string, more: SQL): Change =>
  precondition(
    database,
    sql`${more} <= max(0, ${seatsBought(organisationId)} - (${seatsUsed(organisationId)}))`,
  );

export async function requireSeatsCoverUse(
  database: Database,
  organisationId: string,
  seats: number,
) {
  const { used } = await countSeats(database, organisationId);
  if (used <= seats) return;
  throw new ApiError('SEATS_IN_USE', `${used} seats are in use. Deactivate members first.`);
}
