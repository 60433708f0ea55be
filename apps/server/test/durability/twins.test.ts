import { afterAll, expect, it } from 'vitest';
import { OPERATOR } from '../../src/platform/audit/record';
import { refundPurchase } from '../../src/billing/subscriptions/refund';
import { resize } from '../support/billing/customer';
import { resumeImports, stageImport } from '../../src/admin/imports/apply';
import { planImport } from '../../src/admin/imports/plan';
import { exclusively } from '../../src/platform/limits/exclusively';
import { ltiConnections } from '../../src/integrations/lti/tables';
import { countSeats } from '../../src/people/members/seats';
import { queueRemindersFor } from '../../src/programme/reminders/send';
import { MOST_PACKAGES } from '../../src/integrations/scorm/operations';
import { BASICS, refusal, testLearner } from '../support/api';
import { startProgramme } from '../support/programme';
import { startServer } from '../support/server';
import { importer } from '../support/staff-lists';
import { startShop } from '../support/stripe';
import { testVisitor } from '../support/visitor';
import { deliverDue } from '../support/deliver';

// Two servers, each with its own connection to one database.
const shop = await startShop({ env: { LOG_LEVEL: 'silent' } });
const twin = await startServer({
  dataDir: shop.dataDir,
  clock: shop.deps.clock,
  stripe: shop.stripeAccess,
});
const both = [shop, twin];
afterAll(() => twin.stop().finally(shop.stop));

/** Sends one admin's request to each server at once, this many times, and counts the outcomes. */
async function race(
  admin: { cookie(): string },
  times: number,
  ...request: [string, string, object]
) {
  const browsers = both.map(({ url }) => testVisitor(url, { Cookie: admin.cookie() }));
  const replies = Array.from({ length: times }, () =>
    browsers.map((each) => each.call(...request)),
  );
  const counts: Record<string, number> = {};
  for (const { outcome } of await Promise.all(replies.flat()))
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}

it.each([
  ['webhooks', 10, { url: 'https://hooks.example/in', events: ['member.created'] }],
  [
    'scorm-packages',
    MOST_PACKAGES,
    { courseId: BASICS, version: '1.2', origin: 'https://lms.example' },
  ],
])('keeps to the limit on %s', async (path, most, body) => {
  const admin = await (await shop.organisation()).leader();
  const outcomes = await race(admin, most / 2 + 2, 'POST', `/organisation/${path}`, body);
  expect(outcomes).toEqual({ 200: most, '409 LIMIT_REACHED': 4 });
});

it('gives the last LMS connection to one request', async () => {
  const org = await shop.organisation();
  const details = { name: 'College', kind: 'other' } as const;
  const row = {
    ...details,
    organisationId: org.id,
    isEnabled: true,
    trustsEmail: false,
    createdAt: 0,
  };
  const rows = Array.from({ length: 19 }, (_, index) => ({ ...row, id: `seeded-${index}` }));
  await shop.deps.database.orm.insert(ltiConnections).values(rows);
  const outcomes = await race(
    await org.leader(),
    1,
    'POST',
    '/organisation/lti-connections',
    details,
  );
  expect(outcomes).toEqual({ 200: 1, '409 LIMIT_REACHED': 1 });
});

it('makes an assignment once', async () => {
  const admin = await (await shop.organisation()).leader();
  const body = { training: [{ courseId: BASICS }], audience: 'everyone' };
  const outcomes = await race(admin, 3, 'POST', '/organisation/assignments', body);
  expect(outcomes).toEqual({ 200: 1, '409 ALREADY_ASSIGNED': 5 });
});

it('announces a new name once', async () => {
  const org = await shop.organisation();
  const learner = org.learner();
  await learner.getToken();
  const renamed = { ...learner.person, name: 'Ada Lomax' };
  await Promise.all(both.map(({ url }) => testLearner(url, org.key.secret, renamed).getToken()));
  expect(await shop.auditOf((await org.memberOf(learner)).id)).toEqual([
    'member.created',
    'member.renamed',
  ]);
});

it('orders seats once, and refunds once', async () => {
  const customer = await shop.customer({ seats: 1 });
  const { offer } = await resize(customer, 2);
  expect(await race(await customer.back(), 1, 'PUT', '/billing/seats', { offer })).toEqual({
    200: 2,
  });
  const { organisationId: id } = customer;
  await Promise.allSettled(both.map(({ deps }) => refundPurchase(deps, OPERATOR, id)));
  expect((await shop.auditOf(id)).filter((type) => /ordered|refunded/.test(type))).toEqual([
    'subscription.seats-ordered',
    'subscription.refunded',
  ]);
});

it('takes over the turn of a process that never gave it back', async () => {
  await new Promise<void>((taken) => {
    void exclusively(shop.deps, 'stuck', () => new Promise(() => taken()));
  });
  shop.wait(120_000);
  expect(await exclusively(twin.deps, 'stuck', async () => 'ran')).toBe('ran');
});

it("lets nobody take the seat of an import's leaver who is deactivated by hand", async () => {
  const org = await shop.organisation(2);
  const admin = await org.leader();
  await importer(shop, org).apply(
    'Name,Email\nAda Reid,ada@example.com\nBea Lomax,bea@example.com',
  );
  const file = Buffer.from('Name,Email\nAda Reid,ada@example.com\nCal Roe,cal@example.com');
  const plan = await planImport(shop.deps, org.id, file, { deactivateMissing: true });
  const stage = () => stageImport(shop.deps, { ...OPERATOR, organisationId: org.id }, plan, false);
  await stage();
  const leaver = plan.leavers[0]!.id;
  expect(await admin.act('deactivate', [leaver])).toEqual(['ok']);
  expect(await refusal(testLearner(twin.url, org.key.secret).getToken())).toBe('409 NO_SEATS');

  shop.wait(60_000);
  await Promise.all(both.map(({ deps }) => resumeImports(deps)));
  expect(await countSeats(shop.deps.database, org.id)).toEqual({ used: 2, seats: 2 });
  expect(await shop.auditOf(leaver)).toEqual(['member.created', 'member.deactivated']);
  await expect(stage()).rejects.toThrow('seats have just been taken');
});

it('sends each reminder once', async () => {
  const { org, hire, assign, at } = await startProgramme(shop);
  const people = await Promise.all(Array.from({ length: 12 }, () => hire()));
  await assign();
  at('2061-03-08T10:00Z');
  const sent: string[] = [];
  const mailer = { send: async (id: string) => void sent.push(id) };
  await Promise.all(
    both.map(async ({ deps }) => {
      for (let run = 0; run < 3; run++) {
        await queueRemindersFor(deps, org.id);
        await deliverDue({ ...deps, mailer });
      }
    }),
  );
  expect(people.map(({ id }) => sent.filter((each) => each.includes(id)).length)).toEqual(
    people.map(() => 1),
  );
});
