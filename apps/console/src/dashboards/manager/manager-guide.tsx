import {
  Award,
  CalendarSync,
  ChartNoAxesColumn,
  MailCheck,
  Network,
  Printer,
  RotateCcw,
  UserPlus,
} from 'lucide-react';
import { Guide, type Topic } from '../../kit/dashboard/guide';
import { GOOD_PRACTICE } from '../../people/members/intervals';

const TOPICS: Topic[] = [
  [
    UserPlus,
    'Build your team',
    'Assign Employees lists everyone who has no manager. Unlinking someone in My Employees puts them back there, with their seat and progress.',
  ],
  [
    Network,
    'Look further down',
    'You see everyone beneath you, at every level. Team Overview goes down team by team, and each list can be narrowed to direct reports.',
  ],
  [
    Printer,
    'Remind people with no email',
    'Their reminders come to you. Reminder List has who, what and by when, ready to print with their sign-in cards.',
  ],
  [
    MailCheck,
    'New starters verify first',
    'A verification email is sent when your admin creates an account, and users cannot log in until they have verified their address. Your admin can send a new link.',
  ],
  [
    ChartNoAxesColumn,
    'See who is behind',
    'Each figure at the top opens the people behind it. Employee Progress shows how many modules each has passed, and Reports who is overdue.',
  ],
  [
    Award,
    'Open a record',
    'Choose a name to see every module, score and attempt, and to download certificates. You can take the courses yourself, too.',
  ],
  [
    RotateCcw,
    'Reset progress',
    'In Employee Progress, start one course or all of them again for an employee. It cannot be undone, but certificates and earlier results are kept.',
  ],
  [
    CalendarSync,
    'Reset on a schedule',
    `Set one auto-reset interval for your team, or one for an employee and course. It counts from the day they completed it. ${GOOD_PRACTICE}`,
  ],
];

export const ManagerGuide = () => <Guide title="Manager guide" topics={TOPICS} />;
