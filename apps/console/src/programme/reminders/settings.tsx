import { Card, Select, Switch, TextField, toast } from '@cybershield/ui';
import { useMemo } from 'react';
import { z } from 'zod';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { Choices } from '../../kit/forms/choices';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { PACES, PLACES, timeZonesWith, zoneInWords } from './choices';

type Programme = Schemas['Programme'];

const needsAddress = (place: Programme['place']) => place === 'own-site' || place === 'lms';
const isAddress = (url: string) => /^https?:\/\/\S+$/i.test(url) && z.url().safeParse(url).success;

const schema = z
  .object({
    sendsReminders: z.boolean(),
    sendsDigests: z.boolean(),
    forwardsReminders: z.boolean(),
    escalationDays: z
      .string()
      .trim()
      .refine(
        (days) => !days || (/^\d+$/.test(days) && Number(days) >= 1 && Number(days) <= 365),
        'Enter a whole number of days from 1 to 365',
      )
      .transform((days) => (days ? Number(days) : null)),
    timeZone: z.string(),
    place: z.enum(PLACES.map(([value]) => value)).nullable(),
    placeUrl: z.string().trim(),
    refresherPace: z.enum(PACES.map(([value]) => value)),
  })
  .refine(({ place, placeUrl }) => (placeUrl ? isAddress(placeUrl) : !needsAddress(place)), {
    path: ['placeUrl'],
    message: 'Enter a whole address, beginning with https://',
  });

export function ReminderSettings({ programme }: { programme: Programme }) {
  const form = useApiForm<z.input<typeof schema>, z.output<typeof schema>>({
    schema,
    defaultValues: {
      ...programme,
      placeUrl: programme.placeUrl ?? '',
      escalationDays: String(programme.escalationDays ?? ''),
    },
    async send({ timeZone, placeUrl, ...rest }) {
      await api.patch('/api/v1/organisation/programme', {
        body: {
          ...rest,
          placeUrl: placeUrl || null,
          // Sending a zone has every due date worked out afresh.
          ...(timeZone !== programme.timeZone && { timeZone }),
        },
      });
      toast.success('Reminder settings saved');
    },
  });
  const { place, refresherPace, sendsReminders } = form.watch();
  const zones = useMemo(() => timeZonesWith(programme.timeZone), [programme.timeZone]);
  return (
    <Card title="Reminder settings">
      <Form form={form} failureTitle="Failed to save the settings">
        <Switch
          label="Send reminders"
          hint="To people with assigned training to finish."
          {...form.field('sendsReminders')}
        />
        <Switch
          label="Pass reminders on to managers"
          hint="For people with no email address, as a list to print."
          {...form.field('forwardsReminders')}
        />
        <Switch
          label="Send managers a weekly digest"
          hint="How their own team stands, and who is behind."
          {...form.field('sendsDigests')}
        />
        <TextField
          label="Days overdue before escalation"
          hint="They are then raised with their manager’s manager, in that person’s digest. Leave it empty for never."
          inputMode="numeric"
          autoComplete="off"
          {...form.field('escalationDays')}
        />
        <Select
          label="Time zone"
          hint="Sets working hours, and when a due date ends."
          {...form.field('timeZone')}
        >
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {zoneInWords(zone)}
            </option>
          ))}
        </Select>
        <Choices
          legend="Where people learn"
          options={PLACES}
          value={place}
          onChange={(chosen) => form.setValue('place', chosen)}
        />
        <TextField
          label="Address of the training"
          hint={
            needsAddress(place)
              ? 'The page that the button in each email opens.'
              : 'For anyone who learns in your intranet or LMS and has no login here. Their emails link to it.'
          }
          type="url"
          maxLength={2000}
          autoComplete="off"
          {...form.field('placeUrl')}
        />
        <div>
          <Choices
            legend="Refreshers"
            options={PACES}
            value={refresherPace}
            onChange={(chosen) => form.setValue('refresherPace', chosen)}
          />
          <p className="mt-1.5 text-sm text-muted">
            Two minutes of questions, weighted to what each person got wrong. They never affect a
            completion.{' '}
            {sendsReminders
              ? 'Prompts are emailed only while reminders are on.'
              : 'Reminders are off, so no prompt is emailed.'}
          </p>
        </div>
        <Submit form={form} className="self-start">
          Save settings
        </Submit>
      </Form>
    </Card>
  );
}
