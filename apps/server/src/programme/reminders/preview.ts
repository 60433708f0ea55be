import { addDays } from '@cybershield/core';
import { NO_COUNTS } from '../assignments/status';
import { trainingOf } from '../assignments/view';
import { findBrand } from '../../people/branding/find';
import type { Deps } from '../../platform/deps';
import { requireOrganisation } from '../../people/organisations/operations';
import { readProgramme } from '../settings/settings';
import { refresherEmail } from '../refreshers/prompt';
import type { MemberActor } from '../../people/sessions/guards';
import { showEmail } from '../../people/mail/show-email';
import { digestEmail } from './digest-email';
import { reminderEmail } from './emails';
import { printListEmail } from './forward';

export const PREVIEWS = ['assigned', 'due-soon', 'overdue', 'digest', 'list', 'refresher'] as const;

/** A message as it would reach the caller, about the first course and invented people. */
export async function previewReminder(
  deps: Deps,
  { member, organisationId }: MemberActor,
  kind: (typeof PREVIEWS)[number],
) {
  const { baseUrl } = deps.settings;
  const { today, place, placeUrl, escalationDays } = await readProgramme(deps, organisationId);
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
  const behind = (name: string, days: number, done: number) => ({
    name,
    managerName: 'Robin Model',
    ...task(days, done),
  });
  const raised = escalationDays === null ? [] : [behind('Jo Instance', -escalationDays - 2, 0)];
  const week = {
    counts: { ...NO_COUNTS, assigned: 9, onTime: 6, overdue: 1 + raised.length },
    ...{ completedThisWeek: 3, standsInFor: [], escalationDays },
    raised: { total: raised.length, listed: raised },
    own: { total: 2, listed: [behind('Sam Example', -3, 2), behind('Alex Sample', 4, 0)] },
  };
  const rows = week.own.listed.map((each) => ({ name: each.name, tasks: [each] }));
  const emails = {
    ...{ assigned: reminder(30, 0), 'due-soon': reminder(7, 2), overdue: reminder(-1, 4) },
    refresher: refresherEmail(member, url),
    list: printListEmail(
      member,
      { rows, total: rows.length },
      today,
      `${baseUrl}/dashboard/manager?tab=reminder-list`,
    ),
    digest: digestEmail(member, week, today, `${baseUrl}/dashboard/manager?tab=reports`),
  };
  return showEmail(deps, brand, emails[kind]);
}
