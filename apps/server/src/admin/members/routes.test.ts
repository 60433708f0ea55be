import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { newcomer } from '../../../test/support/accounts';
import { BASICS, COURSES } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();

async function customer(seats?: number) {
  const org = await server.organisation(seats);
  return { org, admin: await org.leader() };
}

it('gives the last seat to one of two admins, and makes one person of a double click', async () => {
  const { org, admin } = await customer(3);
  const second = await org.leader();
  const form = newcomer();
  const clicks = await Promise.all([admin.post('/members', form), admin.post('/members', form)]);
  expect(clicks.map(({ outcome }) => outcome).sort()).toEqual(['200', '409 EMAIL_TAKEN']);
  const race = await Promise.all([admin, second].map((each) => each.post('/members', newcomer())));
  expect(race.map(({ outcome }) => outcome).sort()).toEqual(['200', '409 NO_SEATS']);
  expect(await server.mailTo(form.email)).toHaveLength(1);

  const { id } = clicks.find(({ status }) => status === 200)!.body;
  await admin.act('deactivate', [id]);
  expect((await admin.post('/members', form)).body.error.message).toMatch(/Reactivate them/);
  await admin.post('/members', newcomer());
  expect(await admin.act('reactivate', [id])).toEqual(['NO_SEATS']);
});

it('never loses the last admin, nor makes a quinl', async () => {
  const { org, admin } = await customer();
  const invited = (await admin.post('/members', newcomer({ role: 'admin' }))).body;
  for (const name of ['deactivate', 'delete', 'set-role']) {
    expect(await admin.act(name, [admin.id], { role: 'manager' })).toEqual(['LAST_ADMIN']);
  }
  expect(await admin.act('set-role', [invited.id], { role: 'quinl' })).toBe('400 INVALID_REQUEST');
  expect(await admin.act('reset-mfa', [admin.id])).toEqual(['PERMISSION_DENIED']);

  const heir = await org.leader('manager');
  await admin.act('set-role', [heir.id], { role: 'admin' });
  expect((await heir.get('/team')).outcome).toBe('403 MFA_REQUIRED');
  expect(await admin.act('deactivate', [admin.id, heir.id])).toEqual(['ok', 'SKIPPED']);
});

it.each(['deactivate', 'delete', 'set-role'])(
  "leaves a team unassigned on its manager's %s",
  async (name) => {
    const { org, admin } = await customer();
    const [manager, { member }] = [await org.leader('manager'), await org.account()];
    expect(await manager.act('assign', [member.id], { managerId: manager.id })).toEqual(['ok']);
    expect((await admin.get('/team/unassigned')).body.total).toBe(0);
    await admin.act(name, [manager.id], { role: 'employee' });
    expect((await admin.get('/team/unassigned')).body.rows).toContainEqual(
      expect.objectContaining({ id: member.id }),
    );
  },
);

it('gives an employee to one of two managers who ask at once', async () => {
  const { org } = await customer();
  const managers = [await org.leader('manager'), await org.leader('manager')];
  const { member } = await org.account();
  const outcomes = await Promise.all(
    managers.map((each) => each.act('assign', [member.id], { managerId: each.id })),
  );
  expect(outcomes.flat().filter((outcome) => outcome === 'ok')).toHaveLength(1);
});

it('keeps history through a reset, and a corrected name reaches the public page', async () => {
  const { org, admin } = await customer();
  const learner = org.learner();
  const lesson = learner.inModule('introduction');
  await lesson.send(await lesson.allButLast(2));
  for (const answer of await lesson.startQuiz()) await lesson.send(answer);
  for (const { id } of COURSES[0]!.modules.slice(1)) await learner.inModule(id).pass();
  const { id } = await org.memberOf(learner);
  await admin.act('reset-progress', [id]);

  const { member, courses, certificates } = (await admin.get(`/members/${id}`)).body;
  expect(member).toMatchObject({ progress: 'not-started', completedModules: 0 });
  expect(courses[0].cycles).toMatchObject([
    { cycle: 2, completedModules: 0, endedAt: null },
    { cycle: 1, completedModules: 6, endedAt: expect.any(String) },
  ]);
  expect(courses[0].cycles[1].modules[0]).toMatchObject({
    bestScore: 100,
    video: 'unavailable',
    attempts: [{ passed: false, score: 0 }, { passed: true }],
  });
  await admin.call('PATCH', `/members/${id}/certificates/${certificates[0].id}`, {
    name: 'Adá Ríd',
  });
  const page = await fetch(
    certificates[0].verifyUrl.replace('https://training.example', server.url),
  );
  expect(await page.text()).toContain('Adá Ríd');
});

it('erases a person from every table, and keeps what others did', async () => {
  const { org, admin } = await customer();
  const email = 'erasable@staff.example';
  const person = await org.account({
    email,
    firstName: 'Erasable',
    role: 'manager',
    enrolled: true,
  });
  const browser = server.visitor({ 'User-Agent': 'Erasable browser' });
  await browser.signIn({ email, password: 'a wrong guess' });
  await browser.signIn(person);
  await browser.post('/auth/forgot-password', { email });
  await org.learner({ email, name: 'Erasable', externalId: 'erasable' }).passCourse(BASICS);
  await admin.call('PATCH', `/members/${person.member.id}`, {
    name: 'Erasable Two',
    jobTitle: 'Erasable',
    location: 'Erasable',
  });
  const propose = (address: string) =>
    admin.call('PUT', `/members/${person.member.id}/proposed-address`, { email: address });
  await propose('erasable.two@staff.example');
  const [{ token }] = await server.mailTo('erasable.two@staff.example');
  const owner = await person.signedIn();
  expect((await owner.post('/account/address/confirm', { token })).status).toBe(200);
  await server.visitor().signIn(person);
  await propose('erasable.three@staff.example');
  expect(await admin.act('delete', [person.member.id])).toEqual(['ok']);

  const { orm } = server.deps.database;
  const tables = await orm.all<{ name: string }>(
    sql`select name from sqlite_schema where type = 'table'`,
  );
  for (const { name } of tables) {
    const rows = await orm.all(sql`select * from ${sql.identifier(name)}`);
    expect(JSON.stringify(rows), name).not.toMatch(/erasable/i);
  }
  const [latest] = (await admin.get('/organisation/audit-events')).body.rows;
  expect(latest).toMatchObject({
    type: 'member.deleted',
    actorName: 'Ada Reid',
    address: '127.0.0.1',
  });
});

describe('erasing someone who has no sign-in here', () => {
  const traces = async (pattern: string) =>
    server.deps.database.orm.all(
      sql`select type from audit_events where email like ${pattern} or user_agent like ${pattern}`,
    );

  it('blanks what they did before they deleted their own account', async () => {
    const { org, admin } = await customer();
    const person = await org.account({ email: 'quitter@staff.example' });
    const browser = server.visitor({ 'User-Agent': 'Quitter browser' });
    await browser.signIn(person);
    const { password } = person;
    expect((await browser.post('/account/delete', { password })).outcome).toBe('200');
    expect(await admin.act('delete', [person.member.id])).toEqual(['ok']);
    expect(await traces('quitter%')).toEqual([]);
  });

  it('blanks the attempts that they made while only invited', async () => {
    const { admin } = await customer();
    const email = 'eager@staff.example';
    const { id } = (await admin.post('/members', newcomer({ email }))).body;
    await server.visitor({ 'User-Agent': 'Eager browser' }).signIn({ email, password: 'a guess' });
    expect(await traces('eager%')).toHaveLength(1);
    await admin.act('delete', [id]);
    expect(await traces('eager%')).toEqual([]);
  });
});

it('makes nobody their own manager', async () => {
  const { org, admin } = await customer();
  const { id } = await org.leader('manager');
  const reply = await admin.call('PATCH', `/members/${id}`, { role: 'employee', managerId: id });
  expect(reply.outcome).toBe('400 INVALID_REQUEST');
});

describe('the list', async () => {
  const { org, admin } = await customer();
  const NAMES = [
    'Siân Ŵyn',
    'Zofia Łukasiewicz',
    'Aoife O’Brien',
    '100% "Sure"',
    'a_b [x]*?',
    'Ελένη',
    '山田太郎',
  ];
  await Promise.all(NAMES.map((name) => org.learner({ name }).getToken()));
  const names = async (query: Record<string, string>) =>
    (
      await admin.get(`/members?${new URLSearchParams({ role: 'employee', ...query })}`)
    ).body.rows.map(({ name }: { name: string }) => name);

  it.each([
    ['SIAN wyn', 0],
    ['wyn siân'.normalize('NFD'), 0],
    ['lukas', 1],
    ["o'brien", 2],
    ['%', 3],
    ['"', 3],
    ['_', 4],
    ['[x]*?', 4],
    ['*', 4],
    ['ΕΛΕΝΗ', 5],
    ['田', 6],
  ])('finds %s', async (search, index) => expect(await names({ search })).toEqual([NAMES[index]]));

  it('pages in a stable order, and gives the last page for one past the end', async () => {
    const pages = await Promise.all(
      ['1', '2', '3'].map((page) => names({ page, pageSize: '3', sort: 'progress' })),
    );
    expect(pages.flat().sort()).toEqual([...NAMES].sort());
    expect(await names({ page: '99', pageSize: '3', sort: 'progress' })).toEqual(pages[2]);
    expect((await admin.get('/members?sort=password')).outcome).toBe('400 INVALID_REQUEST');
  });
});
