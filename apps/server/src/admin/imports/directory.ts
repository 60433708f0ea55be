import { and, eq } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { readAbsences } from '../../people/absences/away';
import { readToday } from '../../people/calendar/today';
import { type Listed, memberPages } from '../../people/members/pages';
import { staffKey } from './cells';
import { imports } from './tables';

export type Person = Listed & { isAway: boolean };

/** Finds things by a key that several may share. */
export class Index<Value> {
  private readonly lists = new Map<string, Value[]>();

  add(key: string | null | undefined, value: Value): void {
    if (key && !this.lists.get(key)?.push(value)) this.lists.set(key, [value]);
  }

  get(key: string): Value[] {
    return this.lists.get(key) ?? [];
  }
}

/** A page is read on the main thread in one go. */
const PAGE = 1000;

export async function readDirectory(deps: Deps, organisationId: string) {
  // First, so that an import which ends while the rest is read is not among them.
  const finished = await deps.database.orm
    .select({ id: imports.id })
    .from(imports)
    .where(and(eq(imports.organisationId, organisationId), eq(imports.state, 'done')));
  const today = await readToday(deps, organisationId);
  const absences = await readAbsences(deps, organisationId, today);
  const byId = new Map<string, Person>();
  const [byEmail, byStaffNumber] = [new Index<Person>(), new Index<Person>()];
  for await (const page of memberPages(deps, organisationId, PAGE)) {
    for (const listed of page) {
      const span = absences.get(listed.id);
      const member = Object.assign(listed, { isAway: span !== undefined && span.from <= today });
      byId.set(member.id, member);
      byEmail.add(member.email, member);
      byStaffNumber.add(member.staffNumber && staffKey(member.staffNumber), member);
    }
  }
  return {
    afterImports: finished.map(({ id }) => id),
    today,
    absences,
    byId,
    byEmail,
    byStaffNumber,
  };
}
export type Directory = Awaited<ReturnType<typeof readDirectory>>;
