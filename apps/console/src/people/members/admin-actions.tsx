import { countOf } from '../../kit/dashboard/count';
import type { PeopleAction } from '../../kit/dashboard/people-action';
import { act, ROLE_OPTIONS, type Member } from './member';
import { LabelField, ManagerSelect, RoleSelect } from './place-fields';
import { these } from './team-actions';

export const ROLE_EFFECTS =
  'An admin manages everyone and the subscription, and a viewer reads every record and changes nothing. Both must use MFA. When a manager becomes an employee, their people move up to the manager above.';

const subject = (people: Member[]) =>
  people.length === 1 ? 'User' : countOf(people.length, 'user');

const teamNote = (people: Member[]) =>
  people.some(({ role }) => role !== 'employee') && (
    <p className="mt-2">
      Anyone they manage moves up to the manager above, or is left unassigned if there is none.
    </p>
  );

export function sendLink(people: Member[]): PeopleAction {
  const email = people.length === 1 && people[0]?.email;
  return {
    people,
    send: (memberIds) => act({ action: 'invite', memberIds }),
    success: email
      ? `Verification link sent to ${email}`
      : `Sent verification emails to ${people.length} user(s)`,
    detail: 'Users will need to click the link in their email to verify their account.',
    failure: email ? `Failed for ${email}` : 'Error sending links',
  };
}

export const changeRole = (people: Member[]): PeopleAction => ({
  people,
  send(memberIds, choice) {
    const role = ROLE_OPTIONS.find(([value]) => value === choice)?.[0] ?? 'employee';
    return act({ action: 'set-role', memberIds, role });
  },
  success: 'Role changed',
  failure: 'Failed to change role',
  confirm: {
    title: `Change the role of ${these(people)}?`,
    description: ROLE_EFFECTS,
    label: 'Change Role',
    required: 'Please select a role.',
    field: (value, set, error) => (
      <RoleSelect value={value} error={error} onChange={({ target }) => set(target.value)}>
        <option value="">Select a role</option>
      </RoleSelect>
    ),
  },
});

export const changeDepartment = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds, department) => act({ action: 'set-department', memberIds, department }),
  success: 'Department changed',
  failure: 'Failed to change department',
  confirm: {
    title: `Change the department of ${these(people)}?`,
    description: 'Leave it empty to take them out of any department.',
    label: 'Change Department',
    field: (value, set) => (
      <LabelField field="department" value={value} onChange={({ target }) => set(target.value)} />
    ),
  },
});

export const changeManager = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds, managerId) => act({ action: 'assign', memberIds, managerId }),
  success: 'Manager changed',
  failure: 'Failed to assign employees',
  confirm: {
    title: `Change the manager of ${these(people)}?`,
    description:
      'A manager takes their own team with them. The new manager’s auto-reset setting will apply to them.',
    label: 'Change Manager',
    required: 'Please select a manager',
    field: (_value, set, error) => (
      <ManagerSelect
        none="Select a manager"
        error={error}
        onChange={(manager) => set(manager?.id ?? '')}
      />
    ),
  },
});

export const resetMfa = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds) => act({ action: 'reset-mfa', memberIds }),
  success: 'MFA has been reset',
  failure: 'Failed to reset MFA',
  confirm: {
    title: `Reset MFA for ${these(people)}?`,
    description:
      'Their authenticator app and recovery codes will stop working, and their password alone will let them set up new ones. Check first that the request really came from them.',
    label: 'Reset MFA',
    danger: true,
  },
});

export const deactivate = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds) => act({ action: 'deactivate', memberIds }),
  success: `${subject(people)} deactivated`,
  detail: 'To find them again, filter by the status Deactivated.',
  failure: 'Failed to deactivate user',
  confirm: {
    title: `Deactivate ${these(people)}?`,
    description: (
      <>
        <p>
          Their access ends at once and their seat is freed. Their training record and certificates
          are kept, and you can reactivate them later.
        </p>
        {teamNote(people)}
      </>
    ),
    label: 'Deactivate',
    danger: true,
  },
});

export const reactivate = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds) => act({ action: 'reactivate', memberIds }),
  success: `${subject(people)} reactivated`,
  failure: 'Failed to reactivate user',
  confirm: {
    title: `Reactivate ${these(people)}?`,
    description:
      'They take a seat again, and carry on where they left off, with the same due dates. A manager gets back those of their people whom nobody has moved since.',
    label: 'Reactivate',
  },
});

export const erase = (people: Member[]): PeopleAction => ({
  people,
  send: (memberIds) => act({ action: 'delete', memberIds }),
  success: `${subject(people)} deleted successfully`,
  failure: 'Failed to delete user',
  confirm: {
    title: `Delete ${these(people)}?`,
    description: (
      <>
        <p>
          This erases their sign-in, training record, certificates and unsent emails, and blanks
          their personal details in the audit trail. Their certificates will no longer verify. It
          cannot be undone.
        </p>
        {teamNote(people)}
        <p className="mt-2">To keep the record of someone who has left, deactivate them instead.</p>
      </>
    ),
    label: 'Delete',
    danger: true,
  },
});
