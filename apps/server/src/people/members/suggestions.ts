import { and, count, desc, isNotNull, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { labelKey } from './labels';
import { members } from './tables';

const MOST_LISTED = 500;
const alphabet = new Intl.Collator('en-GB');

/** Some members' commonest departments, locations or job titles, each once and in its usual spelling. */
export async function listLabels(
  { database }: Deps,
  field: 'department' | 'location' | 'jobTitle',
  whom: SQL,
): Promise<string[]> {
  const rows = await database.orm
    .select({ label: members[field] })
    .from(members)
    .where(and(whom, isNotNull(members[field])))
    .groupBy(members[field])
    .orderBy(desc(count()))
    .limit(MOST_LISTED);
  // A later entry replaces an earlier one, so the commonest goes last.
  const spellings = rows.flatMap(({ label }) => label ?? []).reverse();
  const byKey = new Map(spellings.map((label) => [labelKey(label), label]));
  return [...byKey.values()].sort(alphabet.compare);
}
