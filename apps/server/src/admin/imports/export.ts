import { inArray, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import type { Cell, Sheet } from '../../platform/exports/csv';
import { readAbsences } from '../../people/absences/away';
import type { Span } from '../../people/absences/tables';
import { readToday } from '../../people/calendar/today';
import { groupsOf } from '../../people/groups/membership';
import { memberPages, type Listed } from '../../people/members/pages';
import { members } from '../../people/members/tables';
import { isPlaceholder } from './cells';

type Exported = Listed & { manager: string | null; isAway: boolean; span?: Span; groups: string };

const COLUMNS: Record<string, (member: Exported) => Cell> = {
  Name: ({ name }) => name,
  Email: ({ email }) => email,
  Role: ({ role }) => role,
  Department: ({ department }) => department,
  'Staff number': ({ staffNumber }) => staffNumber,
  Manager: ({ manager }) => manager,
  Status: ({ status }) => status,
  'Member ID': ({ id }) => id,
  'Job title': ({ jobTitle }) => jobTitle,
  Location: ({ location }) => location,
  'Start date': ({ startsOn }) => startsOn,
  'End date': ({ endsOn }) => endsOn,
  Language: ({ language }) => language,
  Away: ({ isAway }) => (isAway ? 'yes' : 'no'),
  Groups: ({ groups }) => groups,
  'Away dates': ({ span }) =>
    span ? `${span.from} ${span.until ? `to ${span.until}` : 'onwards'}` : null,
};

/** What names each of these people's managers: an address, or else a staff number, or else an id. */
async function nameManagers({ database }: Deps, page: Listed[]) {
  const named = [...new Set(page.flatMap(({ managerId }) => managerId ?? []))];
  const found = await database.orm
    .select({ id: members.id, email: members.email, number: members.staffNumber })
    .from(members)
    .where(inArray(members.id, named));
  return new Map<string | null, string>(
    found.map(({ id, email, number }) => [
      id,
      email ?? (number && !isPlaceholder(number) ? number : id),
    ]),
  );
}

/** Every member, in a form that imports again with no change. */
export function membersSheet(deps: Deps, organisationId: string, whom?: SQL): Sheet {
  async function* pages() {
    const today = await readToday(deps, organisationId);
    const absences = await readAbsences(deps, organisationId, today);
    for await (const page of memberPages(deps, organisationId, undefined, whom)) {
      const managers = await nameManagers(deps, page);
      const groups = await groupsOf(
        deps,
        page.map(({ id }) => id),
      );
      yield page.map((member) => {
        const span = absences.get(member.id);
        const exported = {
          ...member,
          manager: managers.get(member.managerId) ?? null,
          isAway: span !== undefined && span.from <= today,
          span,
          groups: (groups.get(member.id) ?? []).map(({ name }) => name).join('; '),
        };
        return Object.values(COLUMNS).map((cellOf) => cellOf(exported));
      });
    }
  }
  return { headings: Object.keys(COLUMNS), pages: pages() };
}

/** The export's headings that a new list can use, to fill in. */
export const templateSheet = (): Sheet => ({
  headings: [
    ...['First name', 'Last name'],
    ...Object.keys(COLUMNS).filter(
      (heading) => !['Name', 'Status', 'Member ID', 'Away dates'].includes(heading),
    ),
  ],
  pages: [],
});
