import { api } from '../../kit/api/client';
import type { PeopleAction } from '../../kit/dashboard/people-action';
import type { User } from './user-columns';

/** Across organisations a name alone is not enough to tell two people apart. */
const about = (action: 'send-verification' | 'reset-mfa' | 'delete', users: User[]) => ({
  people: users.map(({ id, name, email }) => ({ id, name: email ? `${name} (${email})` : name })),
  send: (userIds: string[]) =>
    api.post('/api/v1/provider/user-actions', { body: { action, userIds } }),
});

export const sendVerification = (users: User[]): PeopleAction => ({
  ...about('send-verification', users),
  success: `Sent verification emails to ${users.length} user(s)`,
  detail: 'Users will need to click the link in their email to verify their account.',
  failure: 'Failed to send verification emails',
});

export const resetMfa = (users: User[]): PeopleAction => ({
  ...about('reset-mfa', users),
  success: 'MFA has been reset',
  failure: 'Failed to reset MFA',
  confirm: {
    title: 'Reset MFA?',
    description:
      'They are logged out, and their authenticator app and recovery codes stop working. Check first that the request really came from them.',
    label: 'Reset MFA',
    danger: true,
  },
});

export const deleteUsers = (users: User[]): PeopleAction => ({
  ...about('delete', users),
  success: users.length === 1 ? 'User deleted successfully' : `${users.length} users deleted`,
  failure: 'Failed to delete user',
  confirm: {
    title: users.length === 1 ? 'Delete this user?' : `Delete ${users.length} users?`,
    description:
      'This erases their sign-in, training record, certificates and queued messages, and blanks their personal details in the audit log. An organisation that they have already left keeps its record of them. It cannot be undone.',
    label: 'Delete',
    danger: true,
  },
});
