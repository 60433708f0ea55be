import { CyberShieldError } from '@cybershield/sdk';
import { useSingleFlight } from '@cybershield/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import {
  get,
  useForm,
  type DefaultValues,
  type FieldError,
  type FieldValues,
  type Path,
} from 'react-hook-form';
import type { z } from 'zod';
import { codeOf, messageOf } from '../api/errors';
import { refreshQueries } from '../api/queries';
import { useSecondsUntil } from './countdown';

const BLOCK_SECONDS = 60;

interface Options<Input extends FieldValues, Output> {
  schema: z.ZodType<Output, Input>;
  defaultValues: DefaultValues<Input>;
  send: (values: Output) => Promise<unknown>;
  /** The field that each of the server's error codes is about. Others show above the form. */
  fieldFor?: Partial<Record<string, Path<Input>>>;
}

/** A form that is checked, then sent. Whatever fails, the person's input stays. Draw it with `Form`. */
export function useApiForm<Input extends FieldValues, Output extends FieldValues>({
  schema,
  defaultValues,
  send,
  fieldFor,
}: Options<Input, Output>) {
  const form = useForm<Input, unknown, Output>({
    resolver: zodResolver(schema),
    defaultValues,
    // It would go by the order of registration. `Form` goes by the order on the page.
    shouldFocusError: false,
  });
  const { errors, isSubmitting, submitCount } = form.formState;
  const [failure, setFailure] = useState<unknown>(null);
  const [blockedUntil, setBlockedUntil] = useState(0);
  const once = useSingleFlight();

  async function deliver(values: Output) {
    setFailure(null);
    try {
      await send(values);
      void refreshQueries();
    } catch (error) {
      const name = fieldFor?.[codeOf(error) ?? ''];
      if (name) return form.setError(name, { message: messageOf(error) });
      setFailure(error);
      if (!(error instanceof CyberShieldError)) return reportError(error);
      if (error.status !== 429) return;
      const seconds = Math.min(error.retryAfter ?? BLOCK_SECONDS, BLOCK_SECONDS);
      setBlockedUntil(Date.now() + seconds * 1000);
    }
  }

  return {
    ...form,
    failure,
    isSubmitting,
    submitCount,
    isBlocked: useSecondsUntil(blockedUntil) > 0,
    submit: () => once(form.handleSubmit(deliver, () => setFailure(null))),
    /** Spread this on a field: `<TextField label="Email" {...form.field('email')} />`. */
    field: (name: Path<Input>) => ({
      ...form.register(name),
      error: get<object, FieldError | undefined>(errors, name)?.message,
    }),
  };
}
