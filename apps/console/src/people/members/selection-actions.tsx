import { download } from '../../kit/api/download';
import type { PeopleAction } from '../../kit/dashboard/people-action';
import { GroupSelect } from '../groups/group-select';
import { sendLink } from './admin-actions';
import { act, type Member } from './member';
import { LabelField } from './place-fields';
import { these } from './team-actions';

const chooseList: NonNullable<PeopleAction['confirm']>['field'] = (value, set, error) => (
  <GroupSelect listsOnly value={value} error={error} onChange={({ target }) => set(target.value)} />
);

export const addToGroup = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds, groupId) => act({ action: 'add-to-group', memberIds, groupId }),
  success: 'Added to the group',
  failure: 'Nobody was added',
  confirm: {
    title: `Add ${these(people)} to a group?`,
    description:
      'They get any training that is assigned to it. Only lists are offered, since a rule chooses its own people.',
    label: 'Add to Group',
    required: 'Choose a group',
    field: chooseList,
  },
});

export const removeFromGroup = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds, groupId) => act({ action: 'remove-from-group', memberIds, groupId }),
  success: 'Removed from the group',
  failure: 'Nobody was removed',
  confirm: {
    title: `Remove ${these(people)} from a group?`,
    description:
      'Training that only this group asks of them will no longer be due. What they have done is kept.',
    label: 'Remove from Group',
    required: 'Choose a group',
    field: chooseList,
  },
});

export const remind = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds) => act({ action: 'remind', memberIds }),
  inOneRequest: true,
  success: people.length === 1 ? 'Reminder requested' : 'Reminders requested',
  detail: 'Reminders go in working hours.',
  failure: 'Nobody was reminded',
  confirm: {
    title: `Remind ${these(people)}?`,
    description:
      'Each gets one email about all that they have to do. It goes in working hours, and not to anyone who is away or has had a message today. If they have no email address, it is passed on to their manager.',
    label: 'Send Reminder',
  },
});

export const markBack = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds) => act({ action: 'mark-back', memberIds }),
  success: 'Time away ended',
  failure: 'Nobody was marked as back',
  confirm: {
    title: `Mark ${these(people)} as back?`,
    description:
      'Their time away ends today, and any that is still to come is cancelled. Reminders start again.',
    label: 'Mark as Back',
  },
});

export const changeLocation = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds, location) => act({ action: 'set-location', memberIds, location }),
  success: 'Location changed',
  failure: 'Failed to change location',
  confirm: {
    title: `Change the location of ${these(people)}?`,
    description: 'Leave it empty to take them out of any location.',
    label: 'Change Location',
    field: (value, set) => (
      <LabelField field="location" value={value} onChange={({ target }) => set(target.value)} />
    ),
  },
});

/** For one person it goes at once. For many, it asks first. */
export const sendLinks = (people: Member[]): PeopleAction => ({
  ...sendLink(people),
  ...(people.length > 1 && {
    confirm: {
      title: `Send a verification link to ${these(people)}?`,
      description: 'Anyone who already has a login, or has no email address, is skipped.',
      label: 'Send Links',
    },
  }),
});

export const exportSelected = (people: Member[]): PeopleAction => ({
  people,
  async send(memberIds) {
    await download('/api/v1/member-export/selection', { memberIds }, 'post');
    return { outcomes: people.map(({ id, name }) => ({ id, name, ok: true })) };
  },
  inOneRequest: true,
  success: 'Exported',
  failure: 'The download failed',
  confirm: {
    title: `Export ${these(people)}?`,
    description: 'You get a CSV file with a row for each. The audit trail lists who was in it.',
    label: 'Export',
  },
});
