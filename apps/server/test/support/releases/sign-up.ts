import { PASSWORD } from '../accounts';
import { testVisitor, totpCode, type Reply, type TestVisitor } from '../visitor';

export interface Enrolled {
  email: string;
  password: string;
  totpSecret: string;
  recoveryCodes: string[];
}

/** The body of a reply that must have succeeded. */
export async function accepted(call: Promise<Reply>): Promise<Reply['body']> {
  const { status, body } = await call;
  if (status >= 300) throw new Error(`A call was refused: ${JSON.stringify(body)}`);
  return body;
}

export async function enrol(browser: TestVisitor, email: string, now: number): Promise<Enrolled> {
  const { secret } = await accepted(browser.post('/mfa/enrolment'));
  const code = totpCode(secret, now);
  const { recoveryCodes } = await accepted(browser.post('/mfa/enrolment/confirm', { code }));
  await accepted(browser.post('/mfa/recovery-codes/confirm', { recoveryCode: recoveryCodes[0] }));
  return { email, password: PASSWORD, totpSecret: secret, recoveryCodes };
}

/** Takes a new quinl from their temporary password to MFA, as their browser would. */
export async function settleIn(url: string, email: string, temporary: string, now: number) {
  const browser = testVisitor(url);
  await accepted(browser.signIn({ email, password: temporary }));
  await accepted(browser.post('/account/consent', { termsAccepted: true, privacyAccepted: true }));
  await accepted(browser.post('/account/forced-password', { password: PASSWORD }));
  await accepted(browser.signIn({ email, password: PASSWORD }));
  return enrol(browser, email, now);
}

export async function signInWith(url: string, person: Enrolled, code: string) {
  const browser = testVisitor(url);
  const { session } = await accepted(browser.signIn(person));
  if (session.pending !== 'verify-mfa')
    throw new Error(`No code was asked for: ${session.pending}`);
  await accepted(browser.post('/mfa/verify', { code }));
  return browser;
}
