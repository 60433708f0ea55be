import { expect, it } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';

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
const training = [{ courseId: BASICS }];
await admin.post('/organisation/assignments', { training, audience: 'everyone' });

type Caller = typeof admin;
const CALLERS = { top, above, beside, beneath };
const isAllowed = async (reply: Promise<{ status: number }>) => (await reply).status === 200;
const idsIn = async (caller: Caller, path: string, field = 'id'): Promise<string[]> =>
  (await caller.get(path)).body.rows.map((row: Record<string, string>) => row[field]);

/** Each says whether a caller reaches `own`, a manager in the middle of the tree, or that team. */
const REACHES: Record<string, (caller: Caller) => Promise<boolean>> = {
  record: (caller) => isAllowed(caller.get(`/members/${own.id}`)),
  'team place': (caller) => isAllowed(caller.get(`/teams/${own.id}`)),
  'auto-reset': (caller) =>
    isAllowed(
      caller.call('PUT', `/members/${own.id}/courses/${BASICS}/auto-reset`, { interval: null }),
    ),
  reset: async (caller) => (await caller.act('reset-progress', [own.id]))[0] === 'ok',
  list: async (caller) => (await idsIn(caller, '/team/members')).includes(own.id),
  search: async (caller) =>
    (await idsIn(caller, `/team/members?search=${own.person.email}`)).length > 0,
  'team search': async (caller) => (await idsIn(caller, '/teams?search=Reid')).includes(own.id),
  'teams beneath': async (caller) => (await idsIn(caller, `/teams?beneath=${own.id}`)).length > 0,
  'list beneath': async (caller) =>
    (await idsIn(caller, `/team/members?beneath=${own.id}`)).length > 0,
  report: async (caller) => (await idsIn(caller, '/reports/people', 'memberId')).includes(own.id),
  'report beneath': async (caller) =>
    (await caller.get(`/reports/breakdown?beneath=${own.id}`)).body.totals.assigned > 0,
  'direct reports': async (caller) =>
    (await idsIn(caller, `/reports/people?managerId=${own.id}`)).length > 0,
  async export(caller) {
    const headers = { Cookie: caller.cookie() };
    const reply = await fetch(`${server.url}/api/v1/reports/csv?report=progress`, { headers });
    return (await reply.text()).includes(own.person.email);
  },
  async remind(caller) {
    const { body } = await caller.post('/team/reminders', { memberIds: [own.id] });
    return body.reminded + body.alreadyToday > 0;
  },
};

it.each(Object.entries(REACHES))(
  '%s: open to managers above, and not beside or beneath',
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
    { id: above.id, directReports: 2, figures: { people: 5 } },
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
