import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { newEmail, PASSWORD } from '../../../test/support/accounts';
import { cardHolder, CONSENT, hireCarer } from '../../../test/support/cards';
import { openPack } from '../../../test/support/evidence';
import { sharedServer } from '../../../test/support/shared-server';
import { subscriptions } from '../organisations/tables';

const server = await sharedServer();
const org = await server.organisation();
const admin = await org.leader();
const holder = (details?: Parameters<typeof cardHolder>[2]) => cardHolder(server, org.id, details);
const DEAD = '401 CARD_INVALID';

it('stops for a leaver at once, and works with the same PIN when they return', async () => {
  const card = await holder();
  const tablet = await card.signedIn();
  await admin.act('deactivate', [card.id]);
  expect([await card.tryIt(), await tablet.session()]).toEqual([DEAD, null]);
  expect((await tablet.withToken.get('/me/progress')).outcome).toBe('403 MEMBER_DEACTIVATED');

  await admin.act('reactivate', [card.id]);
  expect(await tablet.session()).toBeNull();
  expect([await card.tryIt({ pin: '591736' }), await card.tryIt()]).toEqual([
    '422 PIN_INCORRECT',
    '200',
  ]);
});

it('goes with someone who is erased', async () => {
  const card = await holder();
  const tablet = await card.signedIn();
  expect(await admin.act('delete', [card.id])).toEqual(['ok']);
  expect([await card.tryIt(), await tablet.session()]).toEqual([DEAD, null]);
});

it('works until its holder accepts an invitation', async () => {
  const email = newEmail();
  const card = await holder({ email });
  await admin.act('invite', [card.id]);
  const tablet = await card.signedIn();
  const [mail] = await server.mailTo(email);
  const form = { token: mail!.token, password: PASSWORD, ...CONSENT };
  expect((await server.visitor().post('/auth/accept-invitation', form)).outcome).toBe('200');
  expect([await card.tryIt(), await tablet.session()]).toEqual([DEAD, null]);
});

describe('a merge', () => {
  const merge = async (keptId: string, duplicateId: string) =>
    expect((await admin.post(`/members/${keptId}/merge`, { duplicateId })).outcome).toBe('200');

  it('keeps the card that was last used', async () => {
    const [kept, used, unused] = [await holder(), await holder(), await holder()];
    await used.signedIn();
    await merge(kept.id, used.id);
    await merge(kept.id, unused.id);
    expect([await kept.tryIt(), await unused.tryIt()]).toEqual([DEAD, DEAD]);
    expect((await (await used.signedIn()).session()).member.id).toBe(kept.id);
  });

  it('gives no card to someone with an account, and does not revive a leaver’s', async () => {
    const [card, leaver] = [await holder(), await holder({ status: 'deactivated' })];
    await merge((await org.account()).member.id, card.id);
    await merge(await hireCarer(server, org.id), leaver.id);
    expect([await card.tryIt(), await leaver.tryIt()]).toEqual([DEAD, DEAD]);
  });
});

it('marks a pass by card on the record and in the evidence, and no other', async () => {
  const home = await server.organisation();
  const card = await cardHolder(server, home.id);
  await (await card.signedIn()).learner.inModule('introduction').pass();
  await home.learner({ name: 'Tom Hale' }).inModule('introduction').pass();
  const auditor = await home.leader();
  const { courses } = (await auditor.get(`/members/${card.id}`)).body;
  expect(courses[0].cycles[0].modules[0]).toMatchObject({ moduleId: 'introduction', via: 'card' });

  const period = 'from=2020-01-01&to=2099-01-01';
  const reply = await fetch(`${server.url}/api/v1/organisation/evidence?${period}`, {
    headers: { Cookie: auditor.cookie() },
  });
  const { modules, summary } = await openPack(new Uint8Array(await reply.arrayBuffer()));
  expect(Object.fromEntries(modules.map((row) => [row.Name, row.Identity]))).toEqual({
    'Carys Owen': 'Signed in by card and PIN',
    'Tom Hale': '',
  });
  expect(summary).toContain('Of those, passed with a sign-in card 1');
});

it('opens only certificates in a lapse, and can then be cancelled but not printed', async () => {
  const home = await server.organisation();
  const [card, leader] = [await cardHolder(server, home.id), await home.leader()];
  const { orm, write } = server.deps.database;
  await write([
    orm.update(subscriptions).set({ endsAt: 1 }).where(eq(subscriptions.organisationId, home.id)),
  ]);
  const { withToken } = await card.signedIn();
  expect((await withToken.get('/me/certificates')).outcome).toBe('200');
  expect((await withToken.get('/me/progress')).outcome).toBe('403 SUBSCRIPTION_LAPSED');
  expect((await leader.post('/sign-in-cards/sheets')).outcome).toBe('403 SUBSCRIPTION_LAPSED');
  await leader.call('DELETE', `/members/${card.id}/sign-in-card`);
  expect(await card.tryIt()).toBe(DEAD);
});
