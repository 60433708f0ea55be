import { sql } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { dayOf, type Day } from './calendar';

export const DEFAULT_TIME_ZONE = 'Europe/London';

/** The date in an organisation, whose time zone is set with its programme. */
export async function readToday({ database, clock }: Deps, organisationId: string): Promise<Day> {
  const [found] = await database.orm.values<[string]>(
    sql`select time_zone from programmes where organisation_id = ${organisationId}`,
  );
  return dayOf(clock(), found?.[0] ?? DEFAULT_TIME_ZONE);
}
