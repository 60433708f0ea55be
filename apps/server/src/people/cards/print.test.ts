import { HOUR_MS, MOST_CARDS } from '@cybershield/core';
import { describe, expect, it } from 'vitest';
import { brandAsFinch } from '../../../test/support/brand';
import { cardHolder, drawCards, hireCarer } from '../../../test/support/cards';
import { readPdf } from '../../../test/support/pdf/read-pdf';
import { readQrCodes } from '../../../test/support/pdf/read-qr-codes';
import { sharedServer } from '../../../test/support/shared-server';
import type { TestVisitor } from '../../../test/support/visitor';
import { link } from '../members/identities';

const server = await sharedServer();
const draw = (printer: TestVisitor, audience?: object) => drawCards(server.url, printer, audience);
const DEAD = '401 CARD_INVALID';

async function careHome() {
  const org = await server.organisation(1000);
  const [admin, manager] = [await org.leader(), await org.leader('manager')];
  const inTeam = (details?: object) => ({ managerId: manager.id, ...details });
  return {
    ...{ org, admin, manager },
    hire: (details?: object) => hireCarer(server, org.id, inTeam(details)),
    holder: (details?: object) => cardHolder(server, org.id, inTeam(details)),
  };
}

describe('a sheet', () => {
  it('names each person, with a QR code and a typed code that both sign them in', async () => {
    const { org, admin, manager, hire } = await careHome();
    await brandAsFinch(admin);
    const names = ['Gwenllïan Ŵyn ap Rhŷs', 'Siân Jones', 'Siân Jones'];
    for (const [index, name] of names.entries()) {
      await hire({ name, staffNumber: `S-${index}`, department: `Tŷ ${index}` });
    }
    const { body } = await manager.post('/sign-in-cards/sheets');
    await manager.post('/sign-in-cards', { ticket: body.ticket });
    const pdf = new Uint8Array(Buffer.from(body.pdf, 'base64'));
    const { text, view, links } = await readPdf(pdf);
    expect(view.map(Math.round)).toEqual([0, 0, 595, 842]);
    expect(links).toEqual([]);

    const scanned = await readQrCodes(pdf);
    const printed = text.split('Test Ltd').slice(1);
    expect([scanned.length, printed.length]).toEqual([3, 3]);
    for (const [index, name] of names.entries()) {
      const [address, code] = scanned[index]!.split('#');
      expect(address).toBe(`https://training.example/card?org=${org.id}`);
      for (const words of [
        name,
        `Staff number S-${index}`,
        `Tŷ ${index}`,
        'training.example/card',
      ]) {
        expect(printed[index]).toContain(words);
      }
      const [typed, backup] = printed[index]!.match(/\w{4}(-\w{4})+/g)!;
      for (const given of [code, typed, `${typed} ${backup}`]) {
        const reply = await server.visitor().post('/auth/inspect-card', { code: given });
        expect(reply.body.name).toBe(name);
      }
    }
  });

  it(`holds ${MOST_CARDS} cards, and the next sheet has the rest`, async () => {
    const { manager, hire } = await careHome();
    await Promise.all(Array.from({ length: MOST_CARDS + 1 }, () => hire()));
    const first = await draw(manager);
    expect(first).toMatchObject({ count: MOST_CARDS, hasMore: true, cards: { length: 10 } });
    expect(await first.issue()).toBe('200');
    expect(await draw(manager)).toMatchObject({ count: 1, hasMore: false });
    const all = await manager.post('/sign-in-cards/sheets', { replaces: 'all' });
    expect(all.outcome).toBe('409 LIMIT_REACHED');
  }, 60_000);
});

describe('printing again', () => {
  it('replaces only what was asked, and nothing until the sheet has arrived', async () => {
    const { manager, hire, holder } = await careHome();
    const [inUse, unused] = [await holder({ name: 'A' }), await holder({ name: 'B' })];
    await hire({ name: 'C' });
    const tablet = await inUse.signedIn();
    const names = async (replaces?: string) =>
      (await manager.post('/sign-in-cards/preview', { replaces })).body.people
        .map(({ name }: { name: string }) => name)
        .join('');
    expect([await names(), await names('unused'), await names('all')]).toEqual(['C', 'BC', 'ABC']);

    const sheet = await draw(manager, { replaces: 'all' });
    expect(await sheet.cards[0]!.tryIt()).toBe(DEAD);
    expect((await tablet.withToken.get('/me/progress')).outcome).toBe('200');
    expect(await names()).toBe('C');

    expect([await sheet.issue(), await sheet.issue()]).toEqual(['200', '200']);
    expect([await inUse.tryIt(), await unused.tryIt()]).toEqual([DEAD, DEAD]);
    expect(await tablet.session()).toBeNull();
    expect((await tablet.withToken.get('/me/progress')).outcome).toBe('401 TOKEN_EXPIRED');
    expect(await sheet.cards[0]!.tryIt({ pin: '591736' })).toBe('200');
    expect(await server.auditOf(unused.id)).toEqual(['card.replaced']);
    expect((await manager.post('/sign-in-cards/sheets')).outcome).toBe('409 NO_CARDS');
  });

  it('refuses a sheet that is out of date, or was drawn by someone else', async () => {
    const { admin, manager, hire, holder } = await careHome();
    const STALE = '409 SHEET_OUT_OF_DATE';
    const memberIds = [await hire()];
    const [slow, quick] = [await draw(manager, { memberIds }), await draw(admin, { memberIds })];
    expect(await slow.issue(admin)).toBe(STALE);
    expect([await quick.issue(), await slow.issue()]).toEqual(['200', STALE]);

    const card = await holder();
    const beforeUse = await draw(manager, { memberIds: [card.id], replaces: 'unused' });
    await card.signedIn();
    expect(await beforeUse.issue()).toBe(STALE);

    const beforeMove = await draw(manager, { memberIds: [card.id], replaces: 'all' });
    await admin.act('unlink', [card.id]);
    expect(await beforeMove.issue()).toBe(STALE);

    const old = await draw(admin, { memberIds: [card.id], replaces: 'all' });
    server.wait(HOUR_MS);
    expect(await old.issue(await admin.person.signedIn())).toBe(STALE);
    expect(await card.tryIt()).toBe('200');
  });

  it('does not revive a cancelled card when its sheet is sent again', async () => {
    const { admin, manager, hire } = await careHome();
    const id = await hire();
    const lost = await draw(manager);
    await lost.issue();
    await admin.call('DELETE', `/members/${id}/sign-in-card`);
    expect(await lost.issue()).toBe('409 SHEET_OUT_OF_DATE');
    expect(await lost.cards[0]!.tryIt()).toBe(DEAD);
    expect(await (await draw(manager)).issue()).toBe('200');
  });

  it('shows who printed and cancelled each card, even once it has gone or its holder is merged', async () => {
    const { org, admin, hire } = await careHome();
    const person = await org.account({ role: 'manager', firstName: 'Morag' });
    const morag = await person.signedIn();
    const id = await hire({ managerId: person.member.id });
    await (await draw(admin)).issue();
    const sheet = await draw(morag, { replaces: 'all' });
    await sheet.issue();
    const path = `/members/${id}/sign-in-card`;
    expect((await admin.get(path)).body.card).toMatchObject({ issuedByName: 'Morag Reid' });

    const tablet = await sheet.cards[0]!.signedIn();
    await morag.call('DELETE', path);
    expect([await tablet.session(), await sheet.cards[0]!.tryIt()]).toEqual([null, DEAD]);
    expect((await admin.get(path)).body).toMatchObject({
      card: null,
      history: [
        { type: 'card.cancelled', byName: 'Morag Reid' },
        { type: 'card.replaced', byName: 'Morag Reid' },
        { type: 'card.issued', byName: 'Ada Reid' },
      ],
    });

    const kept = await hire();
    await admin.post(`/members/${kept}/merge`, { duplicateId: id });
    expect((await admin.get(`/members/${kept}/sign-in-card`)).body.history).toHaveLength(3);
  });
});

it('lets a manager print for those beneath them with no other way in, and an admin for anyone with no account', async () => {
  const { org, admin, manager, hire } = await careHome();
  const beside = await org.leader('manager');
  const supervisor = await hire({ name: 'Supervisor', role: 'manager' });
  const carer = await hire({ name: 'Carer', managerId: supervisor });
  await hire({ name: 'Addressed', email: 'ward@staff.example' });
  await hire({ name: 'Leaver', status: 'deactivated' });
  await hire({ name: 'Elsewhere', managerId: beside.id });
  const inLms = await hire({ name: 'In an LMS' });
  const scorm = { kind: 'scorm', issuer: 'https://lms.example', subject: '7' } as const;
  await server.deps.database.write(
    link(server.deps, { ...scorm, organisationId: org.id }, inLms, ''),
  );
  const auditor = await hire({ role: 'viewer', trains: false, email: 'audit@firm.example' });
  const hosted = org.learner({ name: 'Hosted' });
  await hosted.getToken();
  const memberIds = [(await org.memberOf(hosted)).id, (await org.account()).member.id];
  await admin.act('assign', memberIds, { managerId: manager.id });

  async function names(printer: TestVisitor, audience?: object) {
    const { body, outcome } = await printer.post('/sign-in-cards/preview', audience);
    return body.people?.map(({ name }: { name: string }) => name) ?? outcome;
  }
  expect(await names(manager)).toEqual(['Carer', 'Supervisor']);
  expect(await names(manager, { managerId: supervisor })).toEqual(['Carer']);
  expect(await names(manager, { memberIds })).toEqual([]);
  expect(await names(manager, { includesOthers: true })).toBe('403 PERMISSION_DENIED');
  expect(await names(manager, { managerId: beside.id })).toBe('404 NOT_FOUND');
  expect(await names(beside, { memberIds: [carer] })).toEqual([]);
  expect((await beside.call('DELETE', `/members/${carer}/sign-in-card`)).status).toBe(404);
  expect(await names(admin)).toEqual(['Carer', 'Elsewhere', 'Supervisor']);
  expect(await names(admin, { memberIds, includesOthers: true })).toEqual(['Hosted']);
  const others = { memberIds: [inLms, auditor], includesOthers: true };
  expect(await names(admin, others)).toEqual(['In an LMS']);
  const { admin: outsider } = await careHome();
  expect(await names(outsider, { memberIds: [carer] })).toEqual([]);
  expect((await outsider.call('DELETE', `/members/${carer}/sign-in-card`)).status).toBe(404);
});
