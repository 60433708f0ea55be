import { operatorSchema, type Operator } from '@cybershield/core';
import { Button, Card, Textarea, TextField } from '@cybershield/ui';
import { Plus, Trash2 } from 'lucide-react';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { Form, Submit } from '../../../kit/forms/form';
import { useApiForm } from '../../../kit/forms/use-api-form';
import { NOT_SAVED, saveSettings } from './save';

interface EntriesProps {
  form: ComponentProps<typeof Form>['form'];
  noun: string;
  most: number;
  entries: { fields: { id: string }[]; remove: (index: number) => void };
  onAdd: () => void;
  children: (index: number) => ReactNode;
}

function Entries({ form, noun, most, entries, onAdd, children }: EntriesProps) {
  const add = useRef<HTMLButtonElement>(null);
  function remove(index: number) {
    entries.remove(index);
    // The button that was pressed has gone with its entry.
    setTimeout(() => add.current?.focus());
  }
  return (
    <Card>
      <Form form={form} failureTitle={NOT_SAVED}>
        {entries.fields.length === 0 && (
          <p className="text-sm text-muted">No {noun}s, so that part of the page is hidden.</p>
        )}
        {entries.fields.map(({ id }, index) => (
          <fieldset
            key={id}
            aria-label={`${noun} ${index + 1}`}
            className="flex min-w-0 items-end gap-2 border-b pb-5"
          >
            <div className="grid min-w-0 flex-1 items-end gap-4 sm:grid-cols-2">
              {children(index)}
            </div>
            <Button
              variant="ghost"
              size="icon"
              className="mb-1"
              aria-label={`Remove ${noun} ${index + 1}`}
              onClick={() => remove(index)}
            >
              <Trash2 />
            </Button>
          </fieldset>
        ))}
        <div className="flex flex-wrap gap-2">
          <Button
            ref={add}
            variant="secondary"
            disabled={entries.fields.length >= most}
            onClick={onAdd}
          >
            <Plus />
            Add a {noun}
          </Button>
          <Submit form={form}>Save {noun}s</Submit>
        </div>
      </Form>
    </Card>
  );
}

const linksSchema = operatorSchema.pick({ socialLinks: true });
const testimonialsSchema = operatorSchema.pick({ testimonials: true });

export function SocialLinks({ settings: { socialLinks } }: { settings: Operator }) {
  const form = useApiForm({
    schema: linksSchema,
    defaultValues: { socialLinks },
    send: saveSettings,
  });
  const entries = useFieldArray({ control: form.control, name: 'socialLinks' });
  const onAdd = () => entries.append({ label: '', url: '' });
  return (
    <Entries noun="link" most={8} {...{ form, entries, onAdd }}>
      {(index) => (
        <>
          <TextField label="Label" {...form.field(`socialLinks.${index}.label`)} />
          <TextField label="Web address" type="url" {...form.field(`socialLinks.${index}.url`)} />
        </>
      )}
    </Entries>
  );
}

export function Testimonials({ settings: { testimonials } }: { settings: Operator }) {
  const form = useApiForm({
    schema: testimonialsSchema,
    defaultValues: { testimonials },
    send: saveSettings,
  });
  const entries = useFieldArray({ control: form.control, name: 'testimonials' });
  const onAdd = () => entries.append({ quote: '', name: '', role: '' });
  return (
    <Entries noun="testimonial" most={6} {...{ form, entries, onAdd }}>
      {(index) => (
        <>
          <Textarea
            label="Quote"
            rows={3}
            className="sm:col-span-2"
            {...form.field(`testimonials.${index}.quote`)}
          />
          <TextField
            label="Name"
            autoComplete="off"
            {...form.field(`testimonials.${index}.name`)}
          />
          <TextField label="Job and organisation" {...form.field(`testimonials.${index}.role`)} />
        </>
      )}
    </Entries>
  );
}
