import { addDays, FURTHEST_DUE_DAYS } from '@cybershield/core';
import { z } from 'zod';
import type { Schemas } from '../../kit/api/types';
import { countOf, countPeople } from '../../kit/dashboard/count';
import { dayInWords } from '../../kit/dashboard/days';
import { useApiForm } from '../../kit/forms/use-api-form';

export type Assignment = Schemas['Assignment'];

const MOST_NAMED = 1000;

export function audienceOf({ audience, department, group, people }: Assignment): string {
  if (audience !== 'people') return group?.name ?? department ?? 'Everyone';
  const names = people.map(({ name }) => name).join(' and ');
  return people.length === 1 || people.length === 2 ? names : countPeople(people.length);
}

export const dueOf = ({ dueOn, days }: Assignment): string =>
  dueOn ? dayInWords(dueOn) : `${countOf(days, 'day')} after joining`;

const fields = z.object({
  training: z.array(z.object({ courseId: z.string(), moduleIds: z.array(z.string()).nullable() })),
  audience: z.enum(['everyone', 'department', 'group', 'people']),
  department: z.string(),
  groupId: z.string(),
  people: z.array(z.object({ id: z.string(), name: z.string() })),
  timing: z.enum(['date', 'days']),
  dueOn: z.string(),
  days: z.string(),
});
export type Draft = z.infer<typeof fields>;

/** `keptDate` is the one that it already has, which may stay although it has passed. */
const schemaFor = (today: string, keptDate?: string | null) =>
  fields.superRefine((draft, context) => {
    const { training, audience, department, groupId, people, timing, dueOn, days } = draft;
    const isNewDate = timing === 'date' && dueOn !== keptDate;
    const faults: [field: keyof Draft, isWrong: boolean, message: string][] = [
      ['training', training.length === 0, 'Choose at least one course'],
      [
        'training',
        training.some(({ moduleIds }) => moduleIds?.length === 0),
        'Choose at least one module in each course that you tick',
      ],
      ['department', audience === 'department' && !department, 'Choose a department'],
      ['groupId', audience === 'group' && !groupId, 'Choose a group'],
      ['people', audience === 'people' && people.length === 0, 'Choose at least one person'],
      [
        'people',
        audience === 'people' && people.length > MOST_NAMED,
        `Name at most ${countPeople(MOST_NAMED)}, or assign to a group`,
      ],
      ['dueOn', isNewDate && !z.iso.date().safeParse(dueOn).success, 'Enter a date'],
      ['dueOn', isNewDate && dueOn < today, 'Choose today or a later date'],
      [
        'dueOn',
        isNewDate && dueOn > addDays(today, FURTHEST_DUE_DAYS),
        'Choose a date in the next three years',
      ],
      [
        'days',
        !/^[1-9]\d*$/.test(days.trim()) || Number(days) > 365,
        'Enter a number of days from 1 to 365',
      ],
    ];
    for (const [field, isWrong, message] of faults) {
      if (isWrong) context.addIssue({ code: 'custom', path: [field], message });
    }
  });

/** What both making and changing an assignment send. */
export const termsOf = ({ timing, dueOn, days, audience, people }: Draft) => ({
  dueOn: timing === 'date' ? dueOn : null,
  days: Number(days),
  memberIds: audience === 'people' ? people.map(({ id }) => id) : undefined,
});

export function useAssignmentForm(
  today: string,
  send: (draft: Draft) => Promise<void>,
  before?: Assignment,
) {
  const { days = 30, audience = 'everyone', people = [] } = before ?? {};
  const form = useApiForm<Draft, Draft>({
    schema: schemaFor(today, before?.dueOn),
    defaultValues: {
      ...{
        audience,
        people,
        department: before?.department ?? '',
        groupId: before?.group?.id ?? '',
      },
      training: before ? [{ courseId: before.courseId, moduleIds: before.moduleIds }] : [],
      timing: before?.dueOn === null ? 'days' : 'date',
      dueOn: before?.dueOn ?? addDays(today, days),
      days: String(days),
    },
    send,
  });
  return { ...form, draft: form.watch(), recheck: { shouldValidate: form.submitCount > 0 } };
}

export type AssignmentForm = ReturnType<typeof useAssignmentForm>;
