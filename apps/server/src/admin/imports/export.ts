import { inArray, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import type { Sheet } from '../../platform/exports/csv';
import { members } from '../../people/members/tables';
import { memberPages } from '../../people/members/pages';

/** Every member, in a form that imports again with no change. */
export function membersSheet(deps: Deps, organisationId: string, whom?: SQL): Sheet {
  async function* pages() {
    for await (const page of memberPages(deps, organisationId, undefined, whom)) {
      const named = [...new Set(page.flatMap(({ managerId }) => managerId ?? []))];
      const found = await deps.database.orm
        .select({ id: members.id, email: members.email })
        .from(members)
        .where(inArray(members.id, named));
      const addresses = new Map(found.map(({ id, email }) => [id, email]));
      yield page.map(({ id, name, email, role, department, staffNumber, managerId, status }) => [
        ...[name, email, role, department, staffNumber],
        ...[managerId && (addresses.get(managerId) ?? managerId), status, id],
      ]);
    }
  }
  return {
    headings: [
      'Name',
      'Email',
      'Role',
      'Department',
      'Staff number',
      'Manager',
      'Status',
      'Member ID',
    ],
    pages: pages(),
  };
}
