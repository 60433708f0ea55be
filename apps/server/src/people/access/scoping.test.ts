import { expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import { productRoutes } from '../../app/routes';
import { newcomer } from '../../../test/support/accounts';
import { BASICS } from '../../../test/support/api';
import { pngOf } from '../../../test/support/brand';
import { sharedServer } from '../../../test/support/shared-server';
import { changeSubscription } from '../../billing/subscriptions/manual';

const server = await sharedServer();
const org = await server.organisation();
const [admin, manager, rival] = [
  await org.leader(),
  await org.leader('manager'),
  await org.leader('manager'),
];
const outsider = await (await server.organisation()).leader();
const employee = await org.account({ enrolled: true });
const learner = org.learner({ email: employee.email });
await learner.passCourse(BASICS);
const [certificate] = (await learner.client.listCertificates()).certificates;
const memberId = employee.member.id;
await admin.act('assign', [memberId], { managerId: manager.id });

const lms = { name: 'Moodle', kind: 'moodle' };
const connectionId = (await admin.post('/organisation/lti-connections', lms)).body.id;
const twin = org.learner();
await twin.getToken();
const CONNECTION = '/organisation/lti-connections/{connectionId}';

// It is never called, since nothing here runs the outbox.
const webhook = { url: 'https://hooks.invalid/training', events: ['course.completed'] };
const webhookId = (await admin.post('/organisation/webhooks', webhook)).body.id;
const WEBHOOK = '/organisation/webhooks/{webhookId}';

const assignment = { training: [{ courseId: BASICS }], audience: 'people', memberIds: [admin.id] };
const [assignmentId] = (await admin.post('/organisation/assignments', assignment)).body.ids;
const scorm = { courseId: BASICS, version: '1.2', origin: 'https://lms.example' };
const packageId = (await admin.post('/organisation/scorm-packages', scorm)).body.id;

const IDS: Record<string, string> = {
  assignmentId,
  connectionId,
  webhookId,
  packageId,
  ...{ memberId, courseId: BASICS, certificateId: certificate!.id, keyId: org.key.id },
};
const origin = 'https://intranet.example';
const action = (name: string, more?: object): Call => [
  'POST /member-actions',
  { action: name, memberIds: [memberId], ...more },
];

type Call = [route: string, body?: object];

/** Requests that the admin may make, in an order that works, each naming something of theirs. */
const NAMING: Call[] = [
  ['GET /members/{memberId}'],
  ['GET /members/{memberId}/sign-in-card'],
  ['GET /teams/{memberId}'],
  ['GET /members/{memberId}/certificates/{certificateId}/pdf'],
  ['PATCH /members/{memberId}', { name: 'Ada Reid-Jones' }],
  ['PUT /members/{memberId}/proposed-address', { email: 'ada.jones@staff.example' }],
  ['DELETE /members/{memberId}/proposed-address'],
  ['PATCH /members/{memberId}/certificates/{certificateId}', { name: 'Ada Reid-Jones' }],
  ['PUT /members/{memberId}/courses/{courseId}/auto-reset', { interval: 'weekly' }],
  ['GET /members/{memberId}/compliance'],
  ['PUT /members/{memberId}/absence', { from: '2099-01-01' }],
  ['DELETE /members/{memberId}/absence'],
  ['DELETE /organisation/api-keys/{keyId}'],
  ['GET /organisation/scorm-packages/{packageId}/zip'],
  ['DELETE /organisation/scorm-packages/{packageId}'],
  [`GET ${CONNECTION}`],
  [`GET ${CONNECTION}/events`],
  [`GET ${CONNECTION}/grades`],
  [`PATCH ${CONNECTION}`, { trustsEmail: true }],
  [`POST ${CONNECTION}/invitation`],
  [`POST ${CONNECTION}/keys`],
  [`POST ${CONNECTION}/grade-retries`],
  [`DELETE ${CONNECTION}`],
  [`GET ${WEBHOOK}/messages`],
  [`PATCH ${WEBHOOK}`, { events: ['course.reset'] }],
  [`POST ${WEBHOOK}/secret`],
  [`POST ${WEBHOOK}/test`],
  [`POST ${WEBHOOK}/replays`],
  [`DELETE ${WEBHOOK}`],
  ['POST /organisation/assignments', assignment],
  ['PATCH /organisation/assignments/{assignmentId}', { days: 14 }],
  ['DELETE /organisation/assignments/{assignmentId}'],
  ['POST /members/{memberId}/merge', { duplicateId: (await org.memberOf(twin)).id }],
  action('reset-progress'),
  action('unlink'),
  action('assign', { managerId: manager.id }),
  action('set-department', { department: 'Finance' }),
  action('set-role', { role: 'manager' }),
  action('reset-mfa'),
  action('deactivate'),
  action('reactivate'),
  action('delete'),
];
const png = pngOf(8, 8).toString('base64');
const OTHER_CHANGES: Call[] = [
  ['POST /members', newcomer()],
  ['POST /organisation/lti-connections', lms],
  ['POST /organisation/webhooks', webhook],
  ['PATCH /organisation/programme', { sendsDigests: false }],
  ['PATCH /organisation', { name: 'Renamed Ltd' }],
  ['POST /team/reminders'],
  ['POST /organisation/scorm-packages', scorm],
  ['PUT /organisation/auto-reset', { interval: '6months' }],
  ['PUT /team/auto-reset', { interval: 'none', includesSelf: true }],
  ['PUT /organisation/brand', { productName: 'Finch Academy', accent: 'teal', radius: 4 }],
  ['POST /organisation/brand/logos', { file: png, print: png }],
  ['DELETE /organisation/brand'],
  ['POST /organisation/origins', { origin }],
  [`DELETE /organisation/origins?origin=${origin}`],
  ['POST /organisation/api-keys', { name: 'Intranet', scopes: ['tokens:create'] }],
];

function send(caller: typeof admin, ...[route, body]: Call) {
  const [method, pattern] = route.split(' ') as [string, string];
  return caller.call(
    method,
    pattern.replace(/\{(\w+)\}/g, (_, name) => IDS[name]!),
    body,
  );
}
const countEvents = () => server.deps.database.orm.$count(auditEvents);

it("covers every route of an organisation's that takes an id or makes a change", () => {
  const covered = [...NAMING, ...OTHER_CHANGES].map(([route]) => route.split('?')[0]);
  // It needs an organisation of one, and has its own test.
  covered.push('POST /organisation/erase');
  // These change nothing, and the branding tests try them.
  covered.push('POST /organisation/brand/preview', 'POST /organisation/brand/sample-certificate');
  // These take a file, and the import's tests do the same for them.
  covered.push('POST /member-imports', 'POST /member-imports/faults');
  // It names nothing and is open in a lapse. leavers/retention.test.ts tries it.
  covered.push('PUT /organisation/leaver-retention');
  // It needs an import, and imports/undo.test.ts does the same for it.
  covered.push('POST /member-imports/{importId}/undo-deactivations');
  covered.push('POST /member-imports/{importId}/undo');
  // As does imports/choices.test.ts for these.
  covered.push(
    ...['PATCH', 'DELETE'].map((method) => `${method} /member-imports/choices/{choiceId}`),
  );
  // It is open in a lapse, and members/batch-actions.test.ts tries its scope.
  covered.push('POST /member-export/selection');
  // It needs someone with a card, and the cards' tests do the same for it.
  covered.push('DELETE /members/{memberId}/sign-in-card');
  const wanted = productRoutes()
    // A key's routes have the same checks in members/key-routes.test.ts.
    .routes.filter(({ access }) => access.scheme === 'session')
    .map(({ method, path }) => `${method.toUpperCase()} ${path.replace('/api/v1', '')}`)
    .filter((route) => / \/(member|organisation|team)/.test(route) && !/^GET [^{]*$/.test(route));
  expect(new Set(covered)).toEqual(new Set(wanted));
});

it.each(NAMING)(
  "%s %j is closed to another organisation and another's manager",
  async (...call) => {
    const before = await countEvents();
    expect((await send(outsider, ...call)).outcome).toBe('404 NOT_FOUND');
    expect((await send(rival, ...call)).outcome).toMatch(/^(404 NOT_FOUND|403 PERMISSION_DENIED)$/);
    expect(await countEvents()).toBe(before);
  },
);

it('lets no filter or action take a manager beyond their own team', async () => {
  const listed = await rival.get(`/team/members?managerId=${manager.id}&status=all`);
  expect(listed.body.total).toBe(0);
  expect(await rival.act('assign', [memberId], { managerId: rival.id })).toBe('404 NOT_FOUND');
  expect(await manager.act('deactivate', [memberId])).toBe('403 PERMISSION_DENIED');
  expect((await manager.get(`/members/${admin.id}`)).status).toBe(404);
  expect((await manager.get(`/members/${memberId}`)).status).toBe(200);
  expect((await outsider.post('/members', newcomer({ managerId: manager.id }))).status).toBe(404);
  const foreign = await outsider.get('/organisation/audit-events?pageSize=100');
  expect(JSON.stringify(foreign.body)).not.toContain(employee.email);
});

it('stops management during a lapse, but not records, certificates or revoking', async () => {
  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: 1 });
  expect((await admin.get('/organisation')).body.subscription.status).toBe('lapsed');
  for (const call of [...NAMING, ...OTHER_CHANGES]) {
    // These stay open, and would remove what the later tests need.
    if (/^\["DELETE|"action":"(deactivate|delete)"/.test(JSON.stringify(call))) continue;
    // So does renaming, since the name goes on the invoice that ends the lapse.
    if (call[0] === 'PATCH /organisation') continue;
    const expected = call[0].startsWith('GET') ? '200' : '403 SUBSCRIPTION_LAPSED';
    expect((await send(admin, ...call)).outcome, call[0]).toBe(expected);
  }
  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: null });
});

it.each([...NAMING, ...OTHER_CHANGES])('%s %j works, and a change is audited', async (...call) => {
  const before = await countEvents();
  const { outcome, body } = await send(admin, ...call);
  expect([outcome, body.outcomes?.[0].code]).toEqual(['200', undefined]);
  expect((await countEvents()) - before).toBe(call[0].startsWith('GET') ? 0 : 1);
});
