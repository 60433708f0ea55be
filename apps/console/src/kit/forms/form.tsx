import { Alert, Button, type ButtonProps } from '@cybershield/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { codeOf, messageOf } from '../api/errors';

interface FormState {
  submit: () => Promise<void>;
  failure: unknown;
  isSubmitting: boolean;
  submitCount: number;
  isBlocked: boolean;
}

interface FormProps {
  form: FormState;
  /** The heading over a failure that belongs to no field. */
  failureTitle?: string;
  /** Shown in place of the usual account of that failure. */
  failureView?: ReactNode;
  children: ReactNode;
}

export function Form({ form, failureTitle, failureView, children }: FormProps) {
  const { failure, submitCount } = form;
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const fault = element.current?.querySelector<HTMLElement>('[data-failure], [aria-invalid]');
    fault?.focus({ preventScroll: true });
    // Centred, so that the label and the message above a field are in view too.
    fault?.scrollIntoView({ block: 'center' });
  }, [submitCount]);

  const isLimited = codeOf(failure) === 'RATE_LIMITED';
  return (
    <form
      ref={element}
      noValidate
      method="post"
      className="flex flex-col gap-5"
      onSubmit={(event) => {
        event.preventDefault();
        void form.submit();
      }}
    >
      {failure !== null && (
        <div data-failure tabIndex={-1} className="rounded-xl outline-none">
          {failureView || (
            <Alert tone="error" title={isLimited ? undefined : failureTitle}>
              {messageOf(failure)}
            </Alert>
          )}
        </div>
      )}
      {children}
    </form>
  );
}

export function Submit({
  form,
  disabled,
  ...props
}: Omit<ButtonProps, 'form'> & { form: FormState }) {
  return (
    <Button
      {...props}
      type="submit"
      busy={form.isSubmitting}
      disabled={form.isBlocked || disabled}
    />
  );
}
