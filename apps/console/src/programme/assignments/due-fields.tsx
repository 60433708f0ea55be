import { TextField } from '@cybershield/ui';
import { Choices } from '../../kit/forms/choices';
import { DateField } from '../../kit/forms/date-field';
import type { AssignmentForm } from './assignment';

const TIMINGS = [
  ['date', 'On a date', 'One date for the people who have it from the start.'],
  ['days', 'A number of days after joining', 'Each person has their own date.'],
] as const;

const DAYS = {
  date: {
    label: 'Days for joiners and new cycles',
    hint: 'A starter gets this many days. So does someone who moves, or whose training is reset, unless the due date is later.',
  },
  days: {
    label: 'Days to finish',
    hint: 'For people already here, they count from the day that it is assigned. For others, from the day that they pick it up. A reset starts the count again.',
  },
};

export function DueFields({ form }: { form: AssignmentForm }) {
  const { timing } = form.draft;
  return (
    <>
      <Choices
        legend="When it is due"
        options={TIMINGS}
        value={timing}
        onChange={(chosen) => form.setValue('timing', chosen)}
      />
      {timing === 'date' && (
        <DateField label="Due date" className="[&_input]:max-w-48" form={form} name="dueOn" />
      )}
      <TextField
        {...DAYS[timing]}
        inputMode="numeric"
        autoComplete="off"
        className="[&_input]:max-w-24"
        {...form.field('days')}
      />
    </>
  );
}
