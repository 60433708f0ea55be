import {
  Award,
  BellRing,
  CalendarCheck,
  CalendarOff,
  ChartNoAxesColumn,
  IdCard,
  MailCheck,
  Network,
  RotateCcw,
  ShieldCheck,
  UserMinus,
  UserPlus,
} from 'lucide-react';
import { Guide, type Topic } from '../../kit/dashboard/guide';
import { GOOD_PRACTICE } from '../../people/members/intervals';

const TOPICS: Topic[] = [
  [
    UserPlus,
    'Add people',
    'Create Users adds a manager or an employee, and Import adds a whole staff list. Each takes a seat; one admin is free. To have people train inside your own intranet or LMS, see Integrations.',
  ],
  [
    MailCheck,
    'They verify their email',
    'A verification email is sent when you create an account, and users cannot log in until they have verified their address. Send Verification Link sends a new one.',
  ],
  [
    IdCard,
    'Reach people with no email',
    'Sign-in Cards prints a card for each of them. Their reminders go to their manager, and Reminder List has them ready to print.',
  ],
  [
    Network,
    'Build teams',
    'Anyone can have one manager, who can be you. Managers see everyone beneath them, and nobody else. Team Overview compares the teams, level by level.',
  ],
  [
    CalendarCheck,
    'Set due dates',
    'Assignments gives courses or chosen modules to everyone, a department, a group or named people. Joiners pick theirs up automatically.',
  ],
  [
    BellRing,
    'Send reminders automatically',
    'Reminders emails people before and after their due date. Reports shows who is overdue, and Evidence makes the pack for an audit.',
  ],
  [
    ChartNoAxesColumn,
    'See who is behind',
    'Each figure at the top opens the people behind it. In Manage Users, tick several people to change them together.',
  ],
  [
    Award,
    'Prove that it happened',
    'Choose a name to see every module, score, attempt and certificate. Audit Trail shows who changed what, and when. An auditor can read it all as a Viewer, which takes no seat.',
  ],
  [
    RotateCcw,
    'Keep training fresh',
    `Set the auto-reset interval under Manage Account. A reset keeps certificates and earlier results. ${GOOD_PRACTICE}`,
  ],
  [
    CalendarOff,
    'When someone is away',
    'Mark them as away on their record, or several at once in Manage Users. They are sent nothing and are never overdue while they are away.',
  ],
  [
    UserMinus,
    'When someone leaves',
    'Deactivate ends their access, frees their seat and keeps their record. Delete erases the person and their certificates for good.',
  ],
  [
    ShieldCheck,
    'Appoint a second admin',
    'Change someone’s role to Admin in Manage Users, so that one of you can reset the other’s MFA. Admins can also manage a team and take the courses.',
  ],
];

export const AdminGuide = () => <Guide title="Admin guide" topics={TOPICS} />;
