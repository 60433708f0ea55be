import { CyberShieldError } from '@cybershield/sdk';
import { useEffect, useRef, useState } from 'react';
import { z } from 'zod';
import { useApiForm } from '../../kit/forms/use-api-form';

const BETWEEN_TRIES_MS = 2000;
const APP_CODE = z.object({
  code: z.string().regex(/^\d{6}$/, 'Please enter a valid 6-digit code'),
});
const RECOVERY_CODE = z.object({
  code: z.string().regex(/^[\s-]*([a-z\d][\s-]*){10}$/i, 'Enter a recovery code, like abcde-23456'),
});

/** The tries have run out. The server says for how long only once it has refused one. */
type Lock = { until?: number };

function lockAfter({ retryAfter, message }: CyberShieldError): Lock | undefined {
  if (retryAfter) return { until: Date.now() + retryAfter * 1000 };
  return /Attempt (\d+)\/\1$/.test(message) ? {} : undefined;
}

const nextTryAt = () => Date.now() + BETWEEN_TRIES_MS;

/** A form with one code in it, which can submit itself but never twice within two seconds. */
export function useCodeForm(send: (code: string) => Promise<unknown>, isRecovery: boolean) {
  const [lock, setLock] = useState<Lock>();
  const notBefore = useRef(0);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), [isRecovery]);

  const form = useApiForm({
    schema: isRecovery ? RECOVERY_CODE : APP_CODE,
    defaultValues: { code: '' },
    fieldFor: { MFA_CODE_INVALID: 'code' },
    async send({ code }) {
      clearTimeout(timer.current);
      notBefore.current = nextTryAt();
      setLock(undefined);
      try {
        await send(code);
      } catch (error) {
        if (!(error instanceof CyberShieldError)) throw error;
        setLock(lockAfter(error));
        if (error.code === 'MFA_CODE_INVALID' && !isRecovery) form.setValue('code', '');
        throw error;
      }
    },
  });

  function onType(input: HTMLInputElement, mayAutoSubmit: boolean) {
    const code = isRecovery ? input.value : input.value.replace(/\D/g, '').slice(0, 6);
    form.setValue('code', code);
    clearTimeout(timer.current);
    if (isRecovery || !mayAutoSubmit || code.length < 6) return;
    // Through the button, which ignores a press while it is busy or disabled.
    const press = () => input.form?.querySelector<HTMLElement>('[type=submit]')?.click();
    timer.current = setTimeout(press, Math.max(0, notBefore.current - Date.now()));
  }

  /** An Enter typed just after the sixth digit must not hide what became of that code. */
  async function submit() {
    if (form.getValues('code') || Date.now() >= notBefore.current) await form.submit();
  }

  return { form: { ...form, submit }, lock, onType };
}
