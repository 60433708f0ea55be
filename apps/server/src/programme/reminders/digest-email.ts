import { countOf } from '@cybershield/core';
import type { Email } from '../../platform/mail/layout';
import type { Day } from '../../people/calendar/calendar';
import type { Counts } from '../assignments/status';
import { greet, whenDue, type Reader } from './emails';

export const MOST_LISTED = 10;
export const MOST_RAISED = 50;

/** Unfinished requirements: how many there are, and the most pressing, soonest first. */
interface Unfinished {
  total: number;
  listed: { name: string; managerName: string; title: string; dueOn: Day }[];
}

export interface TeamWeek {
  /** Of everyone beneath the reader who is at work. */
  counts: Counts;
  completedThisWeek: number;
  /** Long overdue, of people whose manager reports to the reader. */
  raised: Unfinished;
  /** The rest, of the reader's direct reports and those of the managers in `standsInFor`. */
  own: Unfinished;
  standsInFor: string[];
  escalationDays: number | null;
}

const inWords = new Intl.ListFormat('en-GB');

function raisedLine({ raised: { total, listed }, escalationDays }: TeamWeek) {
  const part = total > listed.length ? ` Only the ${listed.length} oldest are named.` : '';
  return `Raised with you: ${countOf(total, 'assignment')} still overdue after ${countOf(escalationDays ?? 0, 'day')}, in the teams of managers who report to you.${part}`;
}

function ownLine({ own: { total, listed }, raised, counts }: TeamWeek) {
  const isAll = total === counts.assigned - counts.onTime - counts.late;
  const whose = isAll ? '' : ' among your own people';
  const some = total > listed.length ? `${listed.length} most pressing of the ${total}` : '';
  if (raised.total > 0)
    return `The list starts with those. Then it has the ${some || total} still to do${whose}.`;
  return some ? `The ${some} still to do${whose}:` : `Still to do${whose}:`;
}

export function digestEmail(reader: Reader, week: TeamWeek, today: Day, url?: string): Email {
  const { raised, own, standsInFor } = week;
  const { assigned, onTime, late, overdue } = week.counts;
  const left = assigned - onTime - late;
  const status = overdue > 0 ? `${overdue} overdue` : left > 0 ? 'nothing overdue' : 'all done';
  return {
    subject: `Your team's security training: ${status}`,
    heading: "Your team's training this week",
    paragraphs: [
      greet(reader),
      `Your team has completed ${onTime + late} of ${countOf(assigned, 'assignment')}, ${week.completedThisWeek} of them in the last seven days.`,
      standsInFor.length > 0 &&
        `This includes the people of ${inWords.format(standsInFor)}, who cannot be emailed at present.`,
      raised.total > 0 && raisedLine(week),
      own.total > 0 && ownLine(week),
    ].filter((line) => line !== false),
    items: [
      ...raised.listed.map(({ name, managerName, title, dueOn }) => ({
        title: name,
        detail: `Raised with you. ${title}, ${whenDue(dueOn, today)}. Their manager is ${managerName}.`,
      })),
      ...own.listed.map(({ name, title, dueOn }) => ({
        title: name,
        detail: `${title}, ${whenDue(dueOn, today)}`,
      })),
    ],
    ...(url && { action: { label: 'See my team', url } }),
    note: 'This comes once a week, while your team has training in hand.',
  };
}
