import type { Choices, ColumnField, Meaning } from './calls';

export const FIELDS: Record<NonNullable<ColumnField>, string> = {
  firstName: 'First name',
  lastName: 'Last name',
  fullName: 'Full name',
  preferredName: 'Preferred name',
  email: 'Email address',
  staffNumber: 'Staff number',
  jobTitle: 'Job title',
  department: 'Department',
  location: 'Location',
  manager: 'Manager',
  managerFirstName: 'Manager’s first name',
  managerLastName: 'Manager’s last name',
  role: 'Role',
  startsOn: 'Start date',
  endsOn: 'End date',
  language: 'Language',
  groups: 'Groups',
  status: 'Status',
  away: 'Away (yes or no)',
  blocked: 'Left or blocked (yes or no)',
  signInName: 'Sign-in name (UPN)',
  directoryId: 'Directory name or ID',
  accountType: 'Type of account',
  memberId: 'Member ID',
};

export const MEANINGS: Record<Meaning, string> = {
  'at-work': 'At work',
  away: 'Away',
  left: 'Has left',
};

export const DATE_ORDERS: Record<NonNullable<Choices['dateOrder']>, string> = {
  'day-first': '3 April (day first)',
  'month-first': '4 March (month first)',
};

export const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
