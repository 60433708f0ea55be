import { consentSchema, MINUTE_MS, newPinSchema, pinSchema } from '@cybershield/core';
import { clearUnsentWork } from '@cybershield/player';
import { Alert, TextField } from '@cybershield/ui';
import { useEffect, useEffectEvent } from 'react';
import { z } from 'zod';
import { api, type Reply } from '../../kit/api/client';
import { codeOf } from '../../kit/api/errors';
import { TermsFields } from '../../kit/forms/fields';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { setSession } from '../../session/actions';
import { useSessionState } from '../../session/store';
import { Panel, Strong } from '../sign-in/panel';
import { consentFields } from '../sign-in/register-form';

export type KnownCard = Reply<'post', '/api/v1/auth/inspect-card'> & { code: string };

/** A card that is scanned and left must not wait for a passer-by to choose its PIN. */
const WAIT_MS = 5 * MINUTE_MS;
const BACK_TO_CODE = ['CARD_INVALID', 'CARD_BACKUP_REQUIRED', 'CONSENT_REQUIRED'];

/** Masked by a style, since a browser would offer to save a password field for the next person. */
const PIN_INPUT = {
  inputMode: 'numeric',
  autoComplete: 'off',
  maxLength: 6,
  className:
    '[&_input]:max-w-44 [&_input]:text-xl [&_input]:tracking-[0.4em] [&_input]:[-webkit-text-security:disc]',
} as const;

function schemaFor({ hasPin, needsConsent }: KnownCard) {
  const { termsAccepted, privacyAccepted } = consentFields;
  return z
    .object({
      pin: hasPin ? pinSchema : newPinSchema,
      again: z.string(),
      termsAccepted: needsConsent ? termsAccepted : z.boolean(),
      privacyAccepted: needsConsent ? privacyAccepted : z.boolean(),
    })
    .refine(({ pin, again }) => hasPin || pin === again, {
      path: ['again'],
      message: 'The two PINs are not the same.',
    });
}

interface Props {
  card: KnownCard;
  onBack: (failure?: unknown) => void;
}

export function PinStep({ card, onBack }: Props) {
  const { code, name, hasPin, needsConsent } = card;
  const { session: earlier } = useSessionState();
  const giveUp = useEffectEvent(() => onBack());
  useEffect(() => {
    const timer = setTimeout(giveUp, WAIT_MS);
    return () => clearTimeout(timer);
  }, []);

  const form = useApiForm({
    schema: schemaFor(card),
    defaultValues: { pin: '', again: '', termsAccepted: false, privacyAccepted: false },
    fieldFor: { PIN_INCORRECT: 'pin', PIN_TOO_EASY: 'pin' },
    async send({ pin, ...ticks }) {
      const body = { code, pin, consent: needsConsent ? consentSchema.parse(ticks) : undefined };
      try {
        const { session } = await api.post('/api/v1/auth/card-sign-in', { body });
        // A tab that was closed, and not signed out, may have left someone's answers.
        clearUnsentWork();
        setSession(session);
      } catch (error) {
        if (BACK_TO_CODE.includes(codeOf(error) ?? '')) return onBack(error);
        if (codeOf(error) === 'PIN_INCORRECT') form.setValue('pin', '');
        throw error;
      }
    },
  });

  return (
    <Panel
      title={hasPin ? 'Enter your PIN' : 'Choose a PIN'}
      lead={
        <>
          This is the card of <Strong>{name}</Strong>.
        </>
      }
      footer={
        <button type="button" className="link" onClick={() => onBack()}>
          This is not my card
        </button>
      }
    >
      {earlier && <Alert>Signing in will log {earlier.account.name} out of this browser.</Alert>}
      <Form form={form} failureTitle="Sign-in failed">
        <TextField
          label={hasPin ? 'PIN' : 'New PIN'}
          hint={
            hasPin
              ? 'If you have forgotten it, or never chose one, ask your manager for a new card.'
              : '6 digits that you will remember. Not your birthday, and not written on the card.'
          }
          {...PIN_INPUT}
          {...form.field('pin')}
        />
        {!hasPin && <TextField label="Type it again" {...PIN_INPUT} {...form.field('again')} />}
        {needsConsent && <TermsFields form={form} />}
        <Submit form={form}>Sign in</Submit>
      </Form>
    </Panel>
  );
}
