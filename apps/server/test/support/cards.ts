import { randomUUID } from 'node:crypto';
import { hashesOf, newFullCode } from '../../src/people/cards/code';
import { signInCards } from '../../src/people/cards/tables';
import { withLabelKeys } from '../../src/people/members/labels';
import { members } from '../../src/people/members/tables';
import type { Deps } from '../../src/platform/deps';
import { learnerWith } from './api';
import { readQrCodes } from './pdf/read-qr-codes';
import { accepted } from './releases/sign-up';
import { testVisitor, type TestVisitor } from './visitor';

type Server = { deps: Deps; url: string };
type Details = Partial<typeof members.$inferInsert>;

export const PIN = '804719';
export const CONSENT = { termsAccepted: true, privacyAccepted: true };

/** A member with no address, written straight to the database. */
export async function hireCarer({ deps }: Server, organisationId: string, details: Details = {}) {
  const id = randomUUID();
  const carer = { id, organisationId, role: 'employee', status: 'active' } as const;
  const named = { name: 'Carys Owen', staffNumber: id.slice(0, 8), createdAt: deps.clock() };
  const { orm, write } = deps.database;
  await write([orm.insert(members).values(withLabelKeys({ ...carer, ...named, ...details }))]);
  return id;
}

/** What can be done with a card in hand. `code` is the whole of it, as its QR code holds. */
export function cardWith(url: string, code: string) {
  const signIn = (browser: TestVisitor, changed?: object) =>
    browser.post('/auth/card-sign-in', { code, pin: PIN, consent: CONSENT, ...changed });

  async function signedIn(browser = testVisitor(url)) {
    await accepted(signIn(browser));
    const { token } = await accepted(browser.post('/session/learner-token'));
    const withToken = testVisitor(url, { Authorization: `Bearer ${token}` });
    return { ...browser, withToken, learner: learnerWith(url, () => Promise.resolve(token)) };
  }
  const tryIt = async (changed?: object) => (await signIn(testVisitor(url), changed)).outcome;
  return { code, short: code.slice(0, 12), signIn, signedIn, tryIt };
}

/** A new member and their unused card, with no PDF drawn. */
export async function cardHolder(server: Server, organisationId: string, details?: Details) {
  const { deps, url } = server;
  const memberId = await hireCarer(server, organisationId, details);
  const code = newFullCode();
  const card = { id: randomUUID(), memberId, ...hashesOf(deps, code), issuedAt: deps.clock() };
  await deps.database.write([deps.database.orm.insert(signInCards).values(card)]);
  return { id: memberId, ...cardWith(url, code) };
}

/** Draws a sheet, and reads its first page's QR codes. `issue` then makes those cards work. */
export async function drawCards(url: string, printer: TestVisitor, audience: object = {}) {
  const { pdf, ticket, ...sheet } = await accepted(printer.post('/sign-in-cards/sheets', audience));
  const links = await readQrCodes(new Uint8Array(Buffer.from(pdf, 'base64')));
  return {
    ...(sheet as { count: number; hasMore: boolean }),
    cards: links.map((link) => cardWith(url, new URL(link).hash.slice(1))),
    issue: async (by = printer) => (await by.post('/sign-in-cards', { ticket })).outcome,
  };
}
