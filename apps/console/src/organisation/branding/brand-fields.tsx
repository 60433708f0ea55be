import {
  DEFAULT_LOOK,
  MAX_RADIUS,
  parseColour,
  type BrandSettings,
  type brandSettingsSchema,
} from '@cybershield/core';
import { Field, INPUT_CLASS, TextField } from '@cybershield/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { z } from 'zod';
import type { useApiForm } from '../../kit/forms/use-api-form';

export type BrandInput = z.input<typeof brandSettingsSchema>;
export type BrandForm = ReturnType<typeof useApiForm<BrandInput, BrandSettings>>;

function Group({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0 border-t pt-5">
      <legend className="float-left w-full font-semibold">{title}</legend>
      <p className="clear-both text-sm text-muted">{text}</p>
      <div className="mt-4 flex flex-col gap-4">{children}</div>
    </fieldset>
  );
}

export function BrandFields({ form, logoField }: { form: BrandForm; logoField: ReactNode }) {
  const [accent, radius] = useWatch({ control: form.control, name: ['accent', 'radius'] });
  const { error, ...accentInput } = form.field('accent');
  return (
    <>
      <TextField
        label="Product name"
        hint="What your people know the training as. Course titles take it too."
        autoComplete="off"
        {...form.field('productName')}
      />
      {logoField}
      <Field label="Accent colour" hint="Text is kept readable, whatever you choose." error={error}>
        {(control) => (
          <div className="flex gap-2">
            <input {...accentInput} {...control} spellCheck={false} className={INPUT_CLASS} />
            <input
              type="color"
              aria-label="Pick from a palette"
              value={parseColour(accent) ?? DEFAULT_LOOK.accent}
              onChange={({ target }) =>
                form.setValue('accent', target.value, { shouldDirty: true, shouldValidate: true })
              }
              className="h-11 w-14 shrink-0 cursor-pointer rounded-lg border border-edge p-1"
            />
          </div>
        )}
      </Field>
      <Field label="Corner radius">
        {(control) => (
          <div className="flex items-center gap-3">
            <input
              {...form.register('radius', { valueAsNumber: true })}
              {...control}
              type="range"
              max={MAX_RADIUS}
              aria-valuetext={`${radius} pixels`}
              className="h-6 min-w-0 flex-1 accent-mark"
            />
            <span aria-hidden className="w-12 text-right text-sm tabular-nums">
              {radius} px
            </span>
          </div>
        )}
      </Field>
      <Group title="Certificate signatory" text="Optional. Printed at the foot of certificates.">
        <TextField label="Signatory’s name" autoComplete="off" {...form.field('signatoryName')} />
        <TextField label="Job title" autoComplete="off" {...form.field('signatoryTitle')} />
      </Group>
      <Group title="Reporting contact" text="Optional. Lessons tell people to report to them.">
        <TextField
          label="Team or person"
          hint="As it would follow “Tell”, such as “the Service Desk”."
          autoComplete="off"
          {...form.field('contactName')}
        />
        <TextField label="Email" type="email" autoComplete="off" {...form.field('contactEmail')} />
        <TextField label="Phone" type="tel" autoComplete="off" {...form.field('contactPhone')} />
      </Group>
    </>
  );
}
