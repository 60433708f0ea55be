import { addDays } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { readToday } from '../src/people/calendar/today';
import { withLabelKeys } from '../src/people/members/labels';
import { members } from '../src/people/members/tables';
import type { Deps } from '../src/platform/deps';

const LOCATIONS = ['Leeds', 'Cardiff', 'Leeds', 'Glasgow'];
const JOB_TITLES: Record<string, string> = {
  'Client Services': 'Client adviser',
  Finance: 'Accounts assistant',
  Operations: 'Coordinator',
};
const WELSH_SPEAKERS = ['Siân Ŵyn', 'Rhys Pritchard'];
const ON_A_FIXED_TERM = ['Jack Thornley', 'Amara Diallo'];

/** Gives the sample staff their job titles, locations, dates and languages. */
export async function seedDetails(deps: Deps, organisationId: string): Promise<void> {
  const { orm, write } = deps.database;
  const today = await readToday(deps, organisationId);
  const staff = await orm
    .select()
    .from(members)
    .where(eq(members.organisationId, organisationId))
    .orderBy(members.name);
  await write(
    staff.map(({ id, name, role, department }, index) => {
      const speaksWelsh = WELSH_SPEAKERS.includes(name);
      const details = withLabelKeys({
        jobTitle: role === 'manager' ? 'Team leader' : JOB_TITLES[department ?? ''],
        location: speaksWelsh ? 'Cardiff' : LOCATIONS[index % LOCATIONS.length],
        language: speaksWelsh ? 'cy' : 'en',
        startsOn: addDays(today, -200 - index * 97),
        endsOn: ON_A_FIXED_TERM.includes(name) ? addDays(today, 365) : null,
      });
      return orm.update(members).set(details).where(eq(members.id, id));
    }),
  );
}
