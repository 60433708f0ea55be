import { operatorSchema, type Operator } from '@cybershield/core';
import { Card, Textarea, TextField } from '@cybershield/ui';
import { Form, Submit } from '../../../kit/forms/form';
import { useApiForm } from '../../../kit/forms/use-api-form';
import { NOT_SAVED, saveSettings } from './save';

const schema = operatorSchema
  .omit({ socialLinks: true, testimonials: true, termsVersion: true, termsDate: true })
  .strip();

export function OperatorDetails({ settings }: { settings: Operator }) {
  const form = useApiForm({ schema, defaultValues: settings, send: saveSettings });
  return (
    <Card>
      <Form form={form} failureTitle={NOT_SAVED}>
        <TextField label="Legal name" {...form.field('legalName')} />
        <Textarea label="Postal address" rows={2} {...form.field('postalAddress')} />
        <div className="grid items-end gap-5 sm:grid-cols-2 sm:gap-x-4">
          <TextField label="Contact email" type="email" {...form.field('contactEmail')} />
          <TextField label="Phone" type="tel" {...form.field('phone')} />
          <TextField
            label="Sales email"
            hint="If not the contact email."
            type="email"
            {...form.field('salesEmail')}
          />
          <TextField
            label="Privacy email"
            hint="If not the contact email."
            type="email"
            {...form.field('privacyEmail')}
          />
        </div>
        <Submit form={form} className="sm:self-start">
          Save details
        </Submit>
      </Form>
    </Card>
  );
}
