import { HOUR_MS, MINUTE_MS } from '@cybershield/core';
import { describe, expect, it } from 'vitest';
import { cardHolder, PIN } from '../../../test/support/cards';
import { sharedServer } from '../../../test/support/shared-server';
import { OPERATOR } from '../../platform/audit/record';
import { changeOperator } from '../operator/operations';
import { signInCards } from './tables';

const server = await sharedServer({ env: { TRUSTED_PROXIES: '1' } });
const org = await server.organisation();
const holder = (details?: Parameters<typeof cardHolder>[2]) => cardHolder(server, org.id, details);
const at = (address: string) => server.visitor({ 'X-Forwarded-For': address });
const tally = (replies: { outcome: string }[]) =>
  replies.reduce<Record<string, number>>(
    (counts, { outcome }) => ({ ...counts, [outcome]: (counts[outcome] ?? 0) + 1 }),
    {},
  );
const atOnce = <Result>(length: number, call: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length }, (_, index) => call(index)));

describe('signing in', () => {
  it('takes consent and a good PIN at first use, and that PIN from then on', async () => {
    const card = await holder({ name: 'Siân Ŵyn' });
    const typed = card.short.toLowerCase().replace(/.{4}/g, '$& - ');
    const inspect = async () =>
      (await server.visitor().post('/auth/inspect-card', { code: typed })).body;
    expect(await inspect()).toEqual({ name: 'Siân Ŵyn', hasPin: false, needsConsent: true });
    expect(await card.tryIt({ consent: undefined })).toBe('403 CONSENT_REQUIRED');
    expect(await card.tryIt({ pin: '123456' })).toBe('422 PIN_TOO_EASY');
    expect(await server.auditOf(card.id)).toEqual([]);

    expect(await card.tryIt({ code: typed })).toBe('200');
    expect(await inspect()).toMatchObject({ hasPin: true, needsConsent: false });
    expect(await card.tryIt({ pin: '591736' })).toBe('422 PIN_INCORRECT');
    expect(await card.tryIt({ consent: undefined })).toBe('200');
    expect(await server.auditOf(card.id)).toEqual([
      ...['card.pin-chosen', 'consent.given', 'sign-in.succeeded'],
      ...['sign-in.failed', 'sign-in.succeeded'],
    ]);
    const stored = JSON.stringify(await server.deps.database.orm.select().from(signInCards));
    expect(stored).not.toMatch(new RegExp(`${card.short}|"${PIN}"`));
  });

  it('lets only one of two simultaneous first uses choose the PIN', async () => {
    const card = await holder();
    const outcomes = await Promise.all([card.tryIt(), card.tryIt({ pin: '591736' })]);
    expect(outcomes.sort()).toEqual(['200', '422 PIN_INCORRECT']);
  });

  it('shows a manager as an employee, in a cookie that goes with the browser', async () => {
    const card = await holder({ role: 'manager' });
    const { body, headers } = await card.signIn(server.visitor());
    expect(body.session).toMatchObject({ method: 'card', role: 'employee', secondsLeft: 600 });
    expect(headers.getSetCookie()).toEqual([
      expect.stringMatching(
        /^__Host-cybershield.card=[\w-]+; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
      ),
    ]);
  });

  it('asks again when the terms change', async () => {
    const card = await holder();
    const tablet = await card.signedIn();
    await changeOperator(server.deps, OPERATOR, { termsVersion: '9.0' });
    expect(await tablet.session()).toBeNull();
    expect(await card.tryIt({ consent: undefined })).toBe('403 CONSENT_REQUIRED');
    expect(await card.tryIt()).toBe('200');
  });
});

describe('a session, with its learner tokens', () => {
  type Tablet = Awaited<ReturnType<Awaited<ReturnType<typeof holder>>['signedIn']>>;
  const ENDINGS: Record<string, (tablet: Tablet, again: () => Promise<unknown>) => unknown> = {
    'signing out': (tablet) => tablet.post('/auth/sign-out'),
    'signing out of an embed': (tablet) => tablet.withToken.post('/me/sign-out'),
    'ten idle minutes': () => server.wait(10 * MINUTE_MS),
    'the next card': async (tablet) => (await holder()).signIn(tablet),
    'a login with a password': async (tablet) => tablet.signIn(await org.account()),
    'the same card on another device': (_, again) => again(),
  };

  it.each(Object.entries(ENDINGS))('ends with %s', async (_, end) => {
    const card = await holder();
    const tablet = await card.signedIn();
    const copy = server.visitor({ Cookie: tablet.cookie() });
    expect((await tablet.withToken.get('/me/progress')).outcome).toBe('200');
    await end(tablet, card.signedIn);
    expect(await copy.session()).toBeNull();
    expect((await tablet.withToken.get('/me/progress')).outcome).toBe('401 TOKEN_EXPIRED');
  });

  it('is kept alive by a lesson', async () => {
    const tablet = await (await holder()).signedIn();
    server.wait(9 * MINUTE_MS);
    await tablet.withToken.get('/me/progress');
    server.wait(9 * MINUTE_MS);
    expect((await tablet.session()).method).toBe('card');
  });

  it('ends the login that was in the browser before it', async () => {
    const manager = await org.leader('manager');
    const copy = server.visitor({ Cookie: manager.cookie() });
    await (await holder()).signIn(manager);
    expect(await copy.session()).toBeNull();
  });
});

describe('guessing', () => {
  it('answers 30 wrong codes from an address, and still lets every holder there in', async () => {
    const [used, unused] = [await holder(), await holder()];
    await used.signedIn();
    const home = () => at('203.0.113.7');
    const guess = (code: string) => home().post('/auth/inspect-card', { code });
    // Right codes use up nothing.
    for (let turn = 0; turn < 31; turn++) expect((await guess(used.short)).outcome).toBe('200');
    expect(tally(await atOnce(40, (index) => guess(`AAAAAAAAAA${10 + index}`)))).toEqual({
      '401 CARD_INVALID': 30,
      '400 CARD_BACKUP_REQUIRED': 10,
    });

    // Nothing now tells a right guess from a wrong one.
    const isAsked = '400 CARD_BACKUP_REQUIRED';
    expect((await used.signIn(home(), { code: used.short })).outcome).toBe(isAsked);
    expect((await guess(`${used.short}00000000`)).outcome).toBe('401 CARD_INVALID');
    for (const card of [used, unused]) expect((await card.signIn(home())).outcome).toBe('200');
    expect((await used.signIn(at('203.0.113.8'), { code: used.short })).outcome).toBe('200');
    server.wait(15 * MINUTE_MS);
    expect((await guess(used.short)).outcome).toBe('200');
  });

  it('takes 5 wrong PINs for a card in 15 minutes and 15 in a day, and stops nobody else', async () => {
    const [card, colleague] = [await holder(), await holder()];
    await Promise.all([card.signedIn(), colleague.signedIn()]);
    const home = () => at('203.0.113.20');
    for (let round = 0; round < 3; round++) {
      const guesses = await atOnce(8, (index) => card.signIn(home(), { pin: `10000${index}` }));
      expect(tally(guesses)).toEqual({ '422 PIN_INCORRECT': 5, '429 RATE_LIMITED': 3 });
      expect((await card.signIn(home())).outcome).toBe('429 RATE_LIMITED');
      server.wait(15 * MINUTE_MS);
    }
    expect((await card.signIn(home())).body.error.message).toBe(
      'Too many wrong PINs. Try again in 24 hours, or ask your manager for a new card.',
    );
    expect((await colleague.signIn(home())).outcome).toBe('200');
    expect((await card.signIn(at('203.0.113.21'))).outcome).toBe('200');
    server.wait(24 * HOUR_MS);
    expect((await card.signIn(home())).outcome).toBe('200');
  });
});
