import { addDays } from '@cybershield/core';
import { trainingOf } from '../assignments/view';
import { findBrand } from '../../people/branding/find';
import type { Deps } from '../../platform/deps';
import { requireOrganisation } from '../../people/organisations/operations';
import { readProgramme } from '../settings/settings';
import { refresherEmail } from '../refreshers/prompt';
import type { MemberActor } from '../../people/sessions/guards';
import { showEmail } from '../../people/mail/show-email';
import { digestEmail, reminderEmail } from './emails';

export const PREVIEWS = ['assigned', 'due-soon', 'overdue', 'digest', 'refresher'] as const;

/** A message as it would reach the caller, about the first course and invented people. */
export async function previewReminder(
  deps: Deps,
  { member, organisationId }: MemberActor,
  kind: (typeof PREVIEWS)[number],
) {
  const { baseUrl } = deps.settings;
  const { today, place, placeUrl } = await readProgramme(deps, organisationId);
  const { name } = await requireOrganisation(deps, organisationId);
  const brand = await findBrand(deps, organisationId);
  const courseId = deps.library.courses[0]?.id ?? '';
  const training = trainingOf(deps, { courseId, moduleIds: null }, brand);
  const url = (place !== 'hosted' && placeUrl) || `${baseUrl}/courses/${courseId}`;
  const task = (days: number, completedModules: number) => ({
    ...{ ...training, completedModules, isNew: kind === 'assigned' },
    dueOn: addDays(today, days),
  });
  const reminder = (days: number, done: number) =>
    reminderEmail(member, name, [task(days, done)], today, url);
  const week = {
    counts: { assigned: 8, onTime: 6, late: 0, overdue: 1, inProgress: 1, notStarted: 0 },
    completedThisWeek: 3,
    behind: [
      { name: 'Sam Example', ...task(-3, 2) },
      { name: 'Alex Sample', ...task(4, 0) },
    ],
  };
  const emails = {
    ...{ assigned: reminder(30, 0), 'due-soon': reminder(7, 2), overdue: reminder(-1, 4) },
    refresher: refresherEmail(member, url),
    digest: digestEmail(member, week, today, `${baseUrl}/dashboard/manager?tab=reports`),
  };
  return showEmail(deps, brand, emails[kind]);
}
