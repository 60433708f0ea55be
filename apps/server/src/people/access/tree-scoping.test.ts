import { expect, it } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { cardHolder, hireCarer } from '../../../test/support/cards';
import { sharedServer } from '../../../test/support/shared-server';
import { productRoutes } from '../../app/routes';

const server = await sharedServer();
const org = await server.organisation();
const admin = await org.leader();
const newManager = () => org.leader('manager');
const [top, above, own, beside, beneath] = [
  ...[await newManager(), await newManager(), await newManager()],
  ...[await newManager(), await newManager()],
] as const;
const [deputy, employee] = [await org.leader(), (await org.account()).member];
for (const [{ id }, manager] of [
  [above, top],
  [own, above],
  [beside, above],
  [beneath, own],
  [deputy, own],
  [employee, beneath],
] as const)
  await admin.act('assign', [id], { managerId: manager.id });
const carer = await hireCarer(server, org.id, { managerId: own.id });
const holder = await cardHolder(server, org.id, { managerId: own.id });
const groupId = (await admin.post('/groups', { name: 'Night shift' })).body.id;
await admin.act('add-to-group', [carer], { groupId });
await admin.post('/organisation/assignments', {
  training: [{ courseId: BASICS }],
  audience: 'everyone',
});
const { learner } = await holder.signedIn();
await learner.passCourse(BASICS);
const [certificate] = (await learner.client.listCertificates()).certificates;
const outsider = await (await server.organisation()).leader();

type Caller = typeof admin;
const CALLERS = { top, above, beside, beneath, outsider };
const isAllowed = async (reply: Promise<{ status: number }>) => (await reply).status === 200;
const idsIn = async (caller: Caller, path: string, field = 'id'): Promise<string[]> =>
  (await caller.get(path)).body.rows.map((row: Record<string, string>) => row[field]);
const findsAny = async (caller: Caller, path: string) => (await idsIn(caller, path)).length > 0;

/** Each says whether a caller reaches `own`, a manager in the middle of the tree, or their people. */
const REACHES: Record<string, (caller: Caller) => Promise<boolean>> = {
  'GET /members/{memberId}': (caller) => isAllowed(caller.get(`/members/${own.id}`)),
  'GET /members/{memberId}/compliance': (caller) =>
    isAllowed(caller.get(`/members/${own.id}/compliance`)),
  'GET /members/{memberId}/certificates/{certificateId}/pdf': (caller) =>
    isAllowed(caller.get(`/members/${holder.id}/certificates/${certificate!.id}/pdf`)),
  'PUT /members/{memberId}/absence': (caller) =>
    isAllowed(caller.call('PUT', `/members/${own.id}/absence`, { from: '2099-01-01' })),
  'DELETE /members/{memberId}/absence': (caller) =>
    isAllowed(caller.call('DELETE', `/members/${own.id}/absence`)),
  'PUT /members/{memberId}/courses/{courseId}/auto-reset': (caller) =>
    isAllowed(
      caller.call('PUT', `/members/${own.id}/courses/${BASICS}/auto-reset`, { interval: null }),
    ),
  'POST /member-actions': async (caller) =>
    (await caller.act('reset-progress', [own.id]))[0] === 'ok',
  'POST /member-export/selection': (caller) =>
    isAllowed(caller.post('/member-export/selection', { memberIds: [own.id] })),

  'GET /members/{memberId}/sign-in-card': (caller) =>
    isAllowed(caller.get(`/members/${carer}/sign-in-card`)),
  'DELETE /members/{memberId}/sign-in-card': (caller) =>
    isAllowed(caller.call('DELETE', `/members/${carer}/sign-in-card`)),
  'POST /sign-in-cards/preview': (caller) =>
    isAllowed(caller.post('/sign-in-cards/preview', { managerId: own.id })),
  'POST /sign-in-cards/sheets': (caller) =>
    isAllowed(caller.post('/sign-in-cards/sheets', { memberIds: [carer] })),

  'GET /groups': async (caller) => (await caller.get('/groups')).body.groups.length > 0,
  'GET /teams/{memberId}': (caller) => isAllowed(caller.get(`/teams/${own.id}`)),
  'GET /teams?search': async (caller) =>
    (await idsIn(caller, '/teams?search=Reid')).includes(own.id),
  'GET /teams?beneath': (caller) => findsAny(caller, `/teams?beneath=${own.id}`),
  'GET /team/members': async (caller) => (await idsIn(caller, '/team/members')).includes(own.id),
  'GET /team/members?search': (caller) =>
    findsAny(caller, `/team/members?search=${own.person.email}`),
  'GET /team/members?beneath': (caller) => findsAny(caller, `/team/members?beneath=${own.id}`),
  'GET /team/members?groupId': (caller) => findsAny(caller, `/team/members?groupId=${groupId}`),
  'GET /team/reminder-list': (caller) => findsAny(caller, '/team/reminder-list?whom=everyone'),
  async 'POST /team/reminders'(caller) {
    const { body } = await caller.post('/team/reminders', { memberIds: [own.id] });
    return body.reminded + body.alreadyToday > 0;
  },

  'GET /reports/people': async (caller) =>
    (await idsIn(caller, '/reports/people', 'memberId')).includes(own.id),
  'GET /reports/people?managerId': (caller) =>
    findsAny(caller, `/reports/people?managerId=${own.id}`),
  'GET /reports/people?groupId': (caller) => findsAny(caller, `/reports/people?groupId=${groupId}`),
  'GET /reports/breakdown?beneath': async (caller) =>
    (await caller.get(`/reports/breakdown?beneath=${own.id}`)).body.totals.assigned > 0,
  'GET /reports/trend?beneath': async (caller) =>
    (await caller.get(`/reports/trend?beneath=${own.id}`)).body.points.at(-1).assigned > 0,
  'GET /reports/scores?beneath': async (caller) =>
    (await caller.get(`/reports/scores?beneath=${own.id}`)).body.topics.length > 0,
  'GET /reports/csv': async (caller) =>
    (await caller.get('/reports/csv?report=progress')).body.includes(own.person.email),
  'GET /reports/csv?beneath': async (caller) =>
    (await caller.get(`/reports/csv?report=progress&beneath=${own.id}`)).body.includes('Carys'),
};

/** A manager's other routes. */
const NOT_TRIED = [
  // They are about the caller, their whole team or the organisation, and name nobody.
  ...['GET /team', 'PUT /team/auto-reset', 'POST /account/course-resets'],
  ...['GET /team/unassigned', 'GET /organisation/programme'],
  // It takes only the caller's own sheet, and cards/print.test.ts moves someone out from under it.
  'POST /sign-in-cards',
  // It needs refreshers, which take weeks to fall due.
  'GET /reports/retention',
];

it('knows every route that is open to a manager and not to an employee', async () => {
  const colleague = await (await org.account()).signedIn();
  const open: string[] = [];
  for (const { method, path, access } of productRoutes().routes) {
    if (access.scheme !== 'session') continue;
    const isRefused = async (caller: Pick<Caller, 'cookie'>) => {
      const { status, body } = await fetch(server.url + path.replace(/\{\w+\}/g, 'unknown'), {
        method: method.toUpperCase(),
        headers: { Cookie: caller.cookie() },
        body: method === 'get' ? undefined : '{broken',
      });
      await body?.cancel();
      return status === 403;
    };
    if ((await isRefused(colleague)) && !(await isRefused(beside)))
      open.push(`${method.toUpperCase()} ${path.replace('/api/v1', '')}`);
  }
  const tried = Object.keys(REACHES).map((name) => name.split('?')[0]);
  expect(new Set([...tried, ...NOT_TRIED])).toEqual(new Set(open));
});

it.each(Object.entries(REACHES))(
  '%s: open to managers above, and not beside, beneath or in another organisation',
  async (_, reaches) => {
    const outcomes = Object.entries(CALLERS).map(async ([name, caller]) => [
      name,
      await reaches(caller),
    ]);
    expect(Object.fromEntries(await Promise.all(outcomes))).toEqual({
      top: true,
      above: true,
      beside: false,
      beneath: false,
      outsider: false,
    });
  },
);

it('walks down team by team, naming nobody above a manager', async () => {
  const line = async (caller: Caller) =>
    (await caller.get(`/teams/${beneath.id}`)).body.above.map(({ id }: { id: string }) => id);
  expect(await line(admin)).toEqual([top.id, above.id, own.id]);
  expect(await line(above)).toEqual([above.id, own.id]);
  expect(new Set(await idsIn(admin, '/teams'))).toEqual(new Set([admin.id, top.id]));
  expect((await top.get('/teams')).body.rows).toMatchObject([
    { id: above.id, directReports: 2, figures: { people: 7 } },
  ]);
  expect(await idsIn(top, `/team/members?managerId=${top.id}`)).toEqual([above.id]);
});

it("gives a manager nothing of an admin's beneath them but their training", async () => {
  expect((await own.get(`/members/${deputy.id}`)).status).toBe(200);
  expect(await own.act('reset-progress', [deputy.id])).toEqual(['ok']);
  for (const action of ['invite', 'reset-mfa', 'set-role', 'deactivate', 'delete'])
    expect(await own.act(action, [deputy.id], { role: 'employee' })).toBe('403 PERMISSION_DENIED');
  const refused = [
    await own.call('PATCH', `/members/${deputy.id}`, { email: own.person.email }),
    await own.post(`/members/${own.id}/merge`, { duplicateId: deputy.id }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403]);
});

it('lets a manager move only employees, and take on only the unassigned', async () => {
  const mine = { managerId: above.id };
  expect(await above.act('unlink', [own.id, deputy.id])).toEqual([
    'PERMISSION_DENIED',
    'PERMISSION_DENIED',
  ]);
  expect(await above.act('assign', [employee.id], mine)).toEqual(['PERMISSION_DENIED']);
  // Neither has a manager.
  expect(await above.act('assign', [top.id, admin.id], mine)).toBe('404 NOT_FOUND');
  expect(await above.act('unlink', [employee.id])).toEqual(['ok']);
  expect(await above.act('assign', [employee.id], mine)).toEqual(['ok']);
});
