import { z } from 'zod';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { DateField, daySchema } from '../../kit/forms/date-field';
import { useApiForm } from '../../kit/forms/use-api-form';
import { FormDialog } from '../members/form-dialog';

interface Span {
  from: string;
  until: string | null;
}

interface Props {
  /** A name, or a number of people. */
  who: string;
  absence?: Span | null;
  send: (span: Span) => Promise<unknown>;
  onClose: () => void;
}

const schemaOn = (today: string) =>
  z
    .object({
      from: daySchema,
      until: z.union([z.literal(''), daySchema], 'Give a date that exists, or leave this empty'),
    })
    .refine(({ from, until }) => !until || until >= from, {
      path: ['until'],
      error: 'Choose a last day that is not before the first',
    })
    .refine(({ until }) => !until || until >= today, {
      path: ['until'],
      error: 'Choose today or a later day. Days that are past cannot be changed',
    });

function DatesForm({ who, absence, send, onClose, today }: Props & { today: string }) {
  const form = useApiForm({
    schema: schemaOn(today),
    defaultValues: { from: absence?.from ?? today, until: absence?.until ?? '' },
    send: ({ from, until }) => send({ from, until: until || null }).then(onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Time away for ${who}`}
      description="They keep their seat and can still learn. No reason is asked for or stored."
      failureTitle="Failed to save the time away"
      onClose={onClose}
    >
      <DateField
        label="First day away"
        hint="Days before today do not count. Anything already overdue is still overdue on their return."
        className="[&_input]:max-w-48"
        form={form}
        name="from"
      />
      <DateField
        label="Last day away (optional)"
        hint="Leave it empty if you do not know, and mark them as back when they return."
        className="[&_input]:max-w-48"
        form={form}
        name="until"
      />
    </FormDialog>
  );
}

/** Asks for the dates of some time away, starting from today on the organisation's calendar. */
export const AbsenceDialog = (props: Props) => (
  <Loaded query={useGet('/api/v1/organisation/programme')} failure="Failed to load today’s date">
    {({ today }) => <DatesForm {...props} today={today} />}
  </Loaded>
);
