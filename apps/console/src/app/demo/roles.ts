import { GraduationCap, ShieldCheck, Users, type LucideIcon } from 'lucide-react';
import type { DemoRole } from './store';

export interface RoleCard {
  role: DemoRole;
  title: string;
  icon: LucideIcon;
  text: string;
  features: string[];
}

export const ROLE_CARDS: RoleCard[] = [
  {
    role: 'employee',
    title: 'Employee',
    icon: GraduationCap,
    text: 'Take the training as your staff would.',
    features: [
      'The whole Basics course',
      'Videos, cards and real-looking scams',
      'Quizzes that explain each answer',
      'Your progress and sample certificates',
    ],
  },
  {
    role: 'manager',
    title: 'Manager',
    icon: Users,
    text: 'See who in your team is behind.',
    features: [
      'Your team’s progress at a glance',
      'Each person’s scores and dates',
      'Assigning employees to your team',
      'Resets and automatic refreshers',
    ],
  },
  {
    role: 'admin',
    title: 'Admin',
    icon: ShieldCheck,
    text: 'Run the training for a whole organisation.',
    features: [
      'Completion across every team',
      'Creating and managing users',
      'Giving each employee a manager',
      'Your subscription and seats',
    ],
  },
];
