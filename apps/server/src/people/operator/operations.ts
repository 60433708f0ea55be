import { DEFAULT_OPERATOR, operatorSchema, type Operator } from '@cybershield/core';
import { eq, sql } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { facts } from '../../platform/db/tables';
import type { Deps } from '../../platform/deps';
import { parseInput } from '../../platform/http/input';

const FACT = 'operator';

/** Read afresh each time, since the command line or another process may have changed it. */
export async function readOperator({ database }: Pick<Deps, 'database'>): Promise<Operator> {
  const row = await database.orm.select().from(facts).where(eq(facts.name, FACT)).get();
  return { ...DEFAULT_OPERATOR, ...(JSON.parse(row?.value ?? '{}') as Partial<Operator>) };
}

/** Checks and stores the given details, leaving the others as they are. */
export async function changeOperator(
  deps: Deps,
  author: Author,
  details: unknown,
): Promise<Operator> {
  const changes = parseInput(operatorSchema.partial(), details, 'details');
  const value = JSON.stringify(changes);
  if (value !== '{}') {
    await deps.database.write([
      // The database does the merging, so that two changes at once both hold.
      deps.database.orm
        .insert(facts)
        .values({ name: FACT, value })
        .onConflictDoUpdate({
          target: facts.name,
          set: { value: sql`json_patch(${facts.value}, ${value})` },
        }),
      auditEvent(deps, author, {
        type: 'operator.changed',
        organisationId: null,
        subjectId: FACT,
        details: { fields: Object.keys(changes), termsVersion: changes.termsVersion },
      }),
    ]);
  }
  return readOperator(deps);
}
