import { countOf, splitName } from '@cybershield/core';
import type { Email } from '../../platform/mail/layout';
import type { Member } from '../../people/members/tables';
import { dayInWords, daysBetween, type Day } from '../../people/calendar/calendar';

export interface Task {
  title: string;
  dueOn: Day;
  completedModules: number;
  totalModules: number;
  /** Whether they have yet to be told of it. */
  isNew: boolean;
}

export type Reader = Pick<Member, 'name' | 'givenName'>;

export const greet = ({ name, givenName }: Reader) =>
  `Hello ${givenName ?? splitName(name).firstName},`;

export function whenDue(dueOn: Day, today: Day): string {
  const soon = ['due today', 'due tomorrow'][daysBetween(today, dueOn)];
  return soon ?? `${dueOn < today ? 'was due' : 'due'} on ${dayInWords(dueOn)}`;
}

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** One message for all that someone has to do, worded for the most pressing. `tasks` is soonest first. */
export function reminderEmail(
  reader: Reader,
  organisation: string,
  tasks: Task[],
  today: Day,
  url?: string,
): Email {
  const dueOn = tasks[0]?.dueOn ?? today;
  const fresh = tasks.find(({ isNew }) => isNew);
  const [subject, heading, lead] =
    dueOn < today
      ? [
          'Your security training is overdue',
          'Your training is overdue',
          `The date that ${organisation} set for your security training has passed. Please finish it as soon as you can.`,
        ]
      : fresh
        ? [
            `You have security training to do by ${dayInWords(fresh.dueOn)}`,
            'You have training to do',
            `${organisation} has asked you to complete some security training.`,
          ]
        : [
            `Your security training is ${whenDue(dueOn, today)}`,
            'A reminder about your training',
            `You still have security training to finish for ${organisation}.`,
          ];
  const where = url ? '' : ' Your manager can tell you where to find it.';
  return {
    ...{ subject, heading },
    paragraphs: [
      greet(reader),
      `${lead} Each module takes a few minutes, and your place is saved if you stop.${where}`,
    ],
    items: tasks.map((task) => ({
      title: task.title,
      detail: `${capital(whenDue(task.dueOn, today))}. ${task.completedModules} of ${countOf(task.totalModules, 'module')} done.`,
    })),
    ...(url && { action: { label: 'Go to my training', url } }),
    note: 'These reminders stop as soon as you have finished.',
  };
}
