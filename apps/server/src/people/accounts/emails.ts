import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { Email } from '../../platform/mail/layout';
import { queueMail } from '../../platform/mail/queue-mail';
import type { Account } from './tables';

type Addressee = Pick<Account, 'id' | 'name' | 'firstName' | 'email'>;

export function mailAccount(deps: Deps, account: Addressee, content: Email): Change {
  const { id, name, firstName, email } = account;
  const paragraphs = [`Hello ${firstName},`, ...content.paragraphs];
  return queueMail(deps, { accountId: id, name, email }, { ...content, paragraphs });
}

export const verificationEmail = (url: string): Email => ({
  subject: 'Verify your email address',
  heading: 'Verify your email address',
  paragraphs: ['Confirm that this address is yours, and you will be able to log in.'],
  action: { label: 'Verify my email', url },
  note: 'The link works once, for 24 hours. If you were not expecting it, ignore this email.',
});

export const resetEmail = (url: string): Email => ({
  subject: 'Reset your password',
  heading: 'Reset your password',
  paragraphs: ['Someone asked to reset the password for your account. If it was you, go ahead.'],
  action: { label: 'Choose a new password', url },
  note: 'The link works once, for 1 hour. If it was not you, ignore this email: your password stays as it is.',
});

export const welcomeEmail = (url: string): Email => ({
  subject: 'An account has been created for you',
  heading: 'Welcome',
  paragraphs: ['An account has been created for you. Choose a password to start using it.'],
  action: { label: 'Choose my password', url },
  note: 'The link works once, for 7 days. If you were not expecting it, ignore this email.',
});

export const alreadyRegisteredEmail = ({ settings }: Deps): Email => ({
  subject: 'You already have an account',
  heading: 'You already have an account',
  paragraphs: [
    'Someone tried to sign up with this address, which already has an account. Nothing has changed.',
    'If it was you, log in as usual. You can reset your password from the same page.',
  ],
  action: { label: 'Log in', url: `${settings.baseUrl}/login` },
  note: 'If it was not you, there is nothing that you need to do.',
});

export const contestedEmail = (url: string): Email => ({
  subject: 'Verify your email address',
  heading: 'Choose your password',
  paragraphs: [
    'This address has been signed up more than once, with different passwords, so we have kept none of them. Choose one now, which also verifies your address.',
  ],
  action: { label: 'Choose my password', url },
  note: 'The link works once, for 24 hours. If you were not expecting it, ignore this email.',
});

/** Tells the owner of a change to how they sign in, in case it was not theirs. */
export const securityEmail = ({ settings }: Deps, subject: string, what: string): Email => ({
  subject,
  heading: subject,
  paragraphs: [
    what,
    'If you were not expecting this, reset your password now and tell your administrator.',
  ],
  action: { label: 'Reset my password', url: `${settings.baseUrl}/forgot-password` },
});

/** `proposer` is the organisation whose admin asked, or null if the account's owner did. */
export const addressProposalEmail = (url: string, proposer: string | null): Email => ({
  subject: 'Confirm your new email address',
  heading: 'Confirm your new email address',
  paragraphs: [
    `${proposer ? `An administrator at ${proposer} has` : 'You have'} asked to use this address for your security training.`,
    'Open the link, log in with your current address and password, and confirm the change.',
  ],
  action: { label: 'Confirm this address', url },
  note: 'The link works once, for 7 days. If you were not expecting it, ignore this email: nothing will change.',
});

/** For the old address, from which the password can no longer be reset. */
export const addressChangedEmail = (email: string): Email => ({
  subject: 'Your email address has been changed',
  heading: 'Your email address has been changed',
  paragraphs: [
    `You now log in as ${email}, and your emails go there. Your password is the same.`,
    'If it was not you who confirmed this, tell your administrator now.',
  ],
});
