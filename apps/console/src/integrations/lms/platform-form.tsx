import { CyberShieldError } from '@cybershield/sdk';
import { Textarea, TextField, toast } from '@cybershield/ui';
import { useRef } from 'react';
import { z } from 'zod';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { change, type Connection, type Platform } from './connection';
import { GUIDES } from './guides';
import { hasPreset, NO_ADDRESSES, presetFor, type Addresses } from './presets';

const filled = z.string().trim().min(1, 'Enter this, as your LMS shows it');
const lines = z.string().transform((text) => text.split('\n').flatMap((line) => line.trim() || []));

/** The server has the rules, since some depend on how it is set up. */
const schema = z.object({
  ...{ issuer: filled, clientId: filled, authUrl: filled, tokenUrl: filled, keySetUrl: filled },
  ...{ deployments: lines, origins: lines },
  tokenAudience: z.string().transform((text) => text.trim() || undefined),
});

const LABELS = {
  issuer: 'Issuer',
  authUrl: 'Authentication URL',
  tokenUrl: 'Access token URL',
  keySetUrl: 'Key set URL',
  tokenAudience: 'Token audience',
};
const EXACT = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };

const asText = (platform: Platform | null) => ({
  ...{ ...NO_ADDRESSES, clientId: '', ...platform },
  deployments: platform?.deployments.join('\n') ?? '',
  origins: platform?.origins.join('\n') ?? '',
});

/** The fields that a refusal names, each with its message. */
function faultsIn(error: unknown) {
  const message = error instanceof CyberShieldError ? error.message : '';
  return [...message.matchAll(/platform\.(\w+)[.\d]*: (.+?)(?=; platform\.|$)/g)];
}

export function PlatformForm({ connection }: { connection: Connection }) {
  const { kind, platform } = connection;
  const guide = GUIDES[kind];
  const form = useApiForm<z.input<typeof schema>, z.output<typeof schema>>({
    schema,
    defaultValues: asText(platform),
    async send(values) {
      try {
        await change(connection, { platform: values });
        if (platform) toast.success('Details saved');
      } catch (error) {
        const faults = faultsIn(error);
        if (faults.length === 0) throw error;
        for (const [, name, message] of faults) form.setError(name as keyof Platform, { message });
      }
    },
  });

  const site = useRef<HTMLInputElement>(null);
  const suggested = useRef(NO_ADDRESSES);
  /** Fills in the usual addresses, and leaves alone any that was changed by hand. */
  function suggest() {
    if (!site.current) return;
    const next = presetFor(kind, site.current.value, form.getValues('clientId'));
    for (const name of Object.keys(next) as (keyof Addresses)[]) {
      if (form.getValues(name) !== suggested.current[name]) continue;
      form.setValue(name, next[name], { shouldValidate: form.submitCount > 0 });
    }
    suggested.current = next;
  }

  const address = (name: keyof typeof LABELS, hint?: string) => (
    <TextField
      label={guide.labels?.[name] ?? LABELS[name]}
      hint={hint}
      inputMode="url"
      {...EXACT}
      {...form.field(name)}
    />
  );
  return (
    <Form form={form} failureTitle="Failed to save the details">
      {!platform && hasPreset(kind) && (
        <TextField
          ref={site}
          label={`Your ${guide.name} address`}
          hint="Such as https://learn.example.org. It fills in the usual addresses below. If your LMS shows others, use those."
          inputMode="url"
          {...EXACT}
          onChange={suggest}
        />
      )}
      <TextField
        label="Client ID"
        {...EXACT}
        {...form.field('clientId')}
        onChange={(event) => void form.field('clientId').onChange(event).then(suggest)}
      />
      <Textarea
        label="Deployment IDs"
        hint={`One on each line. ${guide.deployment}`}
        rows={2}
        {...EXACT}
        {...form.field('deployments')}
      />
      {address('issuer')}
      {address('authUrl')}
      {address('tokenUrl')}
      {address('keySetUrl')}
      {address('tokenAudience', 'Optional. Leave it empty unless your LMS gives one.')}
      <Textarea
        label="LMS addresses"
        hint="Optional, one on each line. Any address at which people open the LMS, other than the issuer. No other site may show the training in a frame."
        rows={2}
        {...EXACT}
        {...form.field('origins')}
      />
      <Submit form={form} className="self-start">
        {platform ? 'Save details' : 'Connect'}
      </Submit>
    </Form>
  );
}
