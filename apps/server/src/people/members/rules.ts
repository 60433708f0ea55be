import { and, eq, ne, notExists, sql } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { dayInWords } from '../calendar/calendar';
import { identities, members, type Member } from './tables';

type Dates = Partial<Pick<Member, 'startsOn' | 'endsOn'>>;

export const areDatesInOrder = ({ startsOn, endsOn }: Dates): boolean =>
  !startsOn || !endsOn || startsOn <= endsOn;

export function requireDatesInOrder(dates: Dates): void {
  if (areDatesInOrder(dates)) return;
  const [start, end] = [dates.startsOn, dates.endsOn].map((day) => dayInWords(day ?? ''));
  const message = `endsOn: The end date, ${end}, is before the start date, ${start}.`;
  throw new ApiError('INVALID_REQUEST', message);
}

/**
 * Refuses someone whom nothing tells apart from their colleagues: they need an address, an outside
 * identity, or a staff number of their own. The changes returned keep that true until the commit.
 */
export async function requireIdentifiable(
  { database }: Deps,
  member: Pick<Member, 'organisationId'> & Partial<Pick<Member, 'id' | 'email' | 'staffNumber'>>,
): Promise<Change[]> {
  const { orm } = database;
  const { id = '', organisationId, email, staffNumber } = member;
  if (email || (await orm.$count(identities, eq(identities.memberId, id))) > 0) return [];
  if (!staffNumber) {
    throw new ApiError('INVALID_REQUEST', 'Give an email address or a staff number.');
  }
  const twins = orm
    .select()
    .from(members)
    .where(
      and(
        eq(members.organisationId, organisationId),
        sql`${members.staffNumber} = ${staffNumber} collate nocase`,
        ne(members.id, id),
      ),
    );
  const twin = await twins.get();
  if (!twin) return [precondition(database, notExists(twins))];
  const whose = twin.status === 'deactivated' ? `${twin.name}, who is deactivated` : twin.name;
  throw new ApiError('STAFF_NUMBER_TAKEN', `Staff number ${staffNumber} belongs to ${whose}.`);
}
