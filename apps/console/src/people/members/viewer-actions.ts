import type { PeopleAction } from '../../kit/dashboard/people-action';
import { act, type Member } from './member';
import { these } from './team-actions';

export const startTraining = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds) => act({ action: 'set-training', memberIds, trains: true }),
  success: 'Included in training',
  failure: 'Failed to include them in training',
  confirm: {
    title: `Include ${these(people, 'viewer')} in training?`,
    description:
      'They take a seat. They can open the courses, and are assigned, reminded and counted like anyone else.',
    label: 'Include in Training',
  },
});

export const stopTraining = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds) => act({ action: 'set-training', memberIds, trains: false }),
  success: 'Taken out of training',
  failure: 'Failed to take them out of training',
  confirm: {
    title: `Take ${these(people, 'viewer')} out of training?`,
    description:
      'Their seat is freed. They can no longer open a course, are asked for nothing and leave the figures. Their record and certificates are kept.',
    label: 'Take Out of Training',
  },
});
