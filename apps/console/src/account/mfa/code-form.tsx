import { Alert, Button, TextField, type ButtonProps } from '@cybershield/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { formatWait, useSecondsUntil } from '../../kit/forms/countdown';
import { Form, Submit } from '../../kit/forms/form';
import { useCodeForm } from './use-code-form';

interface CodeFormProps {
  send: (code: string) => Promise<unknown>;
  submitLabel: string;
  failureTitle?: string;
  variant?: ButtonProps['variant'];
  /** While setting up an app there are no recovery codes yet, and the page has more to read first. */
  isNewApp?: boolean;
  /** Leaves the submitting to the person, for a change that they should confirm. */
  needsPress?: boolean;
  /** Beneath the submit button. */
  children?: ReactNode;
}

function Wait({ until }: { until: number }) {
  const seconds = useSecondsUntil(until);
  if (seconds === 0) return <Alert>You can try again now.</Alert>;
  return (
    <Alert tone="error" title="Too many failed attempts.">
      Rate limited. Please wait <span aria-live="off">{formatWait(seconds)}</span> before trying
      again.
    </Alert>
  );
}

/** Asks for a code from the authenticator app, or else a recovery code. */
export function CodeForm({
  send,
  submitLabel,
  failureTitle = 'Verification failed. Please try again.',
  variant,
  isNewApp,
  needsPress,
  children,
}: CodeFormProps) {
  const [isRecovery, setRecovery] = useState(false);
  const { form, lock, onType } = useCodeForm(send, isRecovery);
  const { setFocus } = form;
  const field = form.field('code');
  const isLocked = lock !== undefined && !lock.until;

  useEffect(() => {
    if (!isNewApp) setFocus('code');
  }, [isNewApp, isRecovery, setFocus]);

  function switchKind() {
    form.reset();
    setRecovery(!isRecovery);
  }

  const appHint = needsPress
    ? undefined
    : 'It is checked as soon as you have typed all six digits.';
  return (
    <Form
      form={form}
      failureTitle={failureTitle}
      failureView={lock?.until && <Wait until={lock.until} />}
    >
      {isLocked && (
        <Alert tone="error" title="Maximum attempts reached.">
          Wait 10 minutes, then refresh the page and try again.
        </Alert>
      )}
      <TextField
        {...field}
        onChange={({ target }) => onType(target, !needsPress)}
        label={isRecovery ? 'Recovery code' : '6-digit code'}
        hint={isRecovery ? 'One of the codes that you saved. Each works once.' : appHint}
        error={
          field.error && isNewApp
            ? `${field.error}. Please check your authenticator app and try again.`
            : field.error
        }
        readOnly={isLocked}
        inputMode={isRecovery ? 'text' : 'numeric'}
        autoComplete={isRecovery ? 'off' : 'one-time-code'}
        autoCapitalize="none"
        spellCheck={false}
        className="[&_input]:text-center [&_input]:text-2xl [&_input]:font-semibold [&_input]:tracking-[0.25em] [&_input]:tabular-nums"
      />
      <div className="flex flex-col gap-2">
        <Submit form={form} variant={variant} disabled={isLocked}>
          {submitLabel}
        </Submit>
        {!isNewApp && (
          <Button variant="ghost" disabled={isLocked} onClick={switchKind}>
            {isRecovery ? 'Use my authenticator app' : 'Use a recovery code'}
          </Button>
        )}
        {children}
      </div>
    </Form>
  );
}
