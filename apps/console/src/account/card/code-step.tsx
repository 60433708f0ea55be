import { backupCodeSchema, CARD_CODE_LENGTH, cardCodeSchema } from '@cybershield/core';
import { Alert, TextField } from '@cybershield/ui';
import { IdCard } from 'lucide-react';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { z } from 'zod';
import { codeOf, messageOf } from '../../kit/api/errors';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { saysEnded } from '../../session/card';
import { Panel } from '../sign-in/panel';

const SHORT = z.object({ code: cardCodeSchema, backup: z.string() });
const FULL = SHORT.extend({ backup: backupCodeSchema });

/** The browser must not remember, suggest or correct what is typed. */
const AS_TYPED = {
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'characters',
  spellCheck: false,
  className: '[&_input]:font-mono [&_input]:text-lg [&_input]:uppercase',
};

const asksForBackup = (error: unknown) => codeOf(error) === 'CARD_BACKUP_REQUIRED';

interface Props {
  /** Why an earlier step led back here. */
  failure?: unknown;
  send: (code: string) => Promise<void>;
}

export function CodeStep({ failure, send }: Props) {
  const [query] = useSearchParams();
  const [needsBackup, setNeedsBackup] = useState(asksForBackup(failure));
  const form = useApiForm({
    schema: needsBackup ? FULL : SHORT,
    defaultValues: { code: '', backup: '' },
    fieldFor: { CARD_INVALID: 'code' },
    send: ({ code, backup }) =>
      send(backup ? code.slice(0, CARD_CODE_LENGTH) + backup : code).catch((error: unknown) => {
        if (asksForBackup(error)) setNeedsBackup(true);
        throw error;
      }),
  });
  const isUntouched = form.submitCount === 0;
  return (
    <Panel
      icon={IdCard}
      title="Sign in with your card"
      lead="Scan your card with this device’s camera, or type its code."
      footer={
        <Link to="/login" className="link">
          Log in with an email address instead
        </Link>
      }
    >
      {isUntouched && failure !== undefined && (
        <Alert tone="error">
          {codeOf(failure) === 'INVALID_REQUEST'
            ? 'That link is incomplete. Scan your card again, or type its code.'
            : messageOf(failure)}
        </Alert>
      )}
      {isUntouched && failure === undefined && saysEnded(query) && (
        <Alert title="The last session has ended">Sign in to carry on where you left off.</Alert>
      )}
      <Form form={form}>
        <TextField
          label="Card code"
          hint="The large letters and numbers on your card."
          {...AS_TYPED}
          {...form.field('code')}
        />
        {needsBackup && <TextField label="Backup code" {...AS_TYPED} {...form.field('backup')} />}
        <Submit form={form}>Continue</Submit>
      </Form>
    </Panel>
  );
}
