import { Select, TextField } from '@cybershield/ui';
import type { ComponentProps } from 'react';
import { z } from 'zod';
import { DateField } from '../../kit/forms/date-field';
import { LANGUAGES, languageName } from './languages';
import type { Member } from './member';
import { NO_AUTOFILL } from './newcomer-fields';
import { LabelField } from './place-fields';
import { placeSchema } from './schemas';

const label = placeSchema.shape.department;
const dayOrNone = z
  .string()
  .transform((day) => day || null)
  .pipe(
    z.iso
      .date({ error: 'Give a date that exists, such as 31/01/2027', abort: true })
      .refine((day) => day >= '1900' && day < '2200', 'Give a year from 1900 to 2199')
      .nullable(),
  );

export const jobShape = {
  ...{ staffNumber: label, jobTitle: label, department: label, location: label },
  ...{ startsOn: dayOrNone, endsOn: dayOrNone, language: z.string() },
};
type JobField = keyof typeof jobShape;

/** For `refine`, on a schema that has `jobShape`. */
export const DATES_IN_ORDER = [
  ({ startsOn, endsOn }: Pick<Member, 'startsOn' | 'endsOn'>) =>
    !startsOn || !endsOn || startsOn <= endsOn,
  { path: ['endsOn'] as string[], error: 'The end date cannot be before the start date' },
] as const;

/** What the fields start with. */
export const jobValues = (member?: Member) =>
  Object.fromEntries(
    Object.keys(jobShape).map((field) => [field, member?.[field as JobField] ?? '']),
  ) as Record<JobField, string>;

interface Props {
  form: ComponentProps<typeof DateField<JobField>>['form'];
  /** Theirs now, which a program may have set to one that is not listed. */
  language?: string | null;
}

export function JobFields({ form, language }: Props) {
  const languages = [...new Set([...LANGUAGES, ...(language ? [language] : [])])];
  return (
    <div className="grid items-end gap-5 sm:grid-cols-2 sm:gap-x-4">
      <TextField label="Staff number (optional)" {...NO_AUTOFILL} {...form.field('staffNumber')} />
      <LabelField field="jobTitle" {...form.field('jobTitle')} />
      <LabelField field="department" {...form.field('department')} />
      <LabelField field="location" {...form.field('location')} />
      <DateField
        form={form}
        name="startsOn"
        label="Start date (optional)"
        hint="Emails and training wait for it."
      />
      <DateField
        form={form}
        name="endsOn"
        label="End date (optional)"
        hint="Deactivated the day after."
      />
      <Select label="Language (optional)" {...form.field('language')}>
        <option value="">Not set</option>
        {languages.map((tag) => (
          <option key={tag} value={tag}>
            {languageName(tag)}
          </option>
        ))}
      </Select>
    </div>
  );
}
