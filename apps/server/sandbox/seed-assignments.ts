import { addDays, DAY_MS } from '@cybershield/core';
import { createAssignments } from '../src/programme/assignments/operations';
import { OPERATOR } from '../src/platform/audit/record';
import type { Deps } from '../src/platform/deps';
import { readProgramme } from '../src/programme/settings/settings';
import { SAMPLE_ORGANISATION } from './staff';

/** By their place in the catalogue. The first has fallen due, and the second soon will. */
const ASSIGNED = [
  { course: 1, audience: 'department', department: 'Finance', daysAgo: 58, allowed: 21 },
  { course: 0, audience: 'everyone', department: null, daysAgo: 42, allowed: 52 },
] as const;

/** Gives the sample's reports a history. */
export async function seedAssignments(real: Deps): Promise<void> {
  const organisationId = SAMPLE_ORGANISATION.id;
  for (const { course, daysAgo, allowed, ...whom } of ASSIGNED) {
    const deps = { ...real, clock: () => real.clock() - daysAgo * DAY_MS };
    const { today } = await readProgramme(deps, organisationId);
    const training = deps.library.courses
      .slice(course, course + 1)
      .map(({ id }) => ({ courseId: id }));
    await createAssignments(
      deps,
      { ...OPERATOR, organisationId },
      { ...whom, training, dueOn: addDays(today, allowed), days: 30 },
    );
  }
}
