import { expect, it } from 'vitest';
import { newcomer } from '../../../test/support/accounts';
import { BASICS, COURSES } from '../../../test/support/api';
import { makePackage } from '../../../test/support/scorm';
import { serverWithReceiver } from '../../../test/support/webhooks';

const { server, listening } = await serverWithReceiver();
const typesOf = (events: { type: string }[]) => events.map(({ type }) => type);

it('tells of each pass, the course, its certificate and a reset, once each', async () => {
  const { org, admin, collect } = await listening();
  const bystander = await listening();
  const learner = org.learner({
    externalId: 'e-7',
    name: 'Siân O’Neill',
    email: 'sian@example.com',
  });
  await learner.passCourse(BASICS);
  const again = learner.inModule('introduction');
  for (const answer of await again.startQuiz()) await again.send(answer);
  const { id } = await org.memberOf(learner);
  const [certificate] = (await learner.client.listCertificates()).certificates;

  const [issued, completed, created, ...passes] = await collect();
  const member = { id, externalId: 'e-7', name: 'Siân O’Neill', email: 'sian@example.com' };
  expect(created).toMatchObject({ type: 'member.created', data: { member } });
  expect(completed).toMatchObject({
    type: 'course.completed',
    data: { member, courseId: BASICS, cycle: 1 },
  });
  expect(issued).toMatchObject({ type: 'certificate.issued', data: { member, certificate } });
  expect(passes.map(({ data }) => `${data.moduleId} ${data.score}`).sort()).toEqual(
    COURSES[0]!.modules.map(({ id }) => `${id} 100`).sort(),
  );

  await admin.call('PATCH', `/members/${id}/certificates/${certificate!.id}`, {
    name: 'Siân Neill',
  });
  await admin.act('reset-progress', [id]);
  expect(await collect()).toMatchObject([
    {
      type: 'certificate.corrected',
      data: { certificate: { ...certificate, name: 'Siân Neill' } },
    },
    { type: 'course.reset', data: { courseId: BASICS, cycle: 2 } },
  ]);
  expect(await bystander.collect()).toEqual([]);
});

it('tells of a course passed in SCORM, and again when a new attempt passes it all', async () => {
  const { admin, collect } = await listening();
  const made = await makePackage(server.url, admin);
  for (const cycle of [1, 2]) {
    await made.learner('ada').passCourse(BASICS);
    const events = (await collect()).filter(({ type }) => type !== 'member.created');
    expect(events).toMatchObject([
      { type: 'certificate.issued' },
      { type: 'course.completed', data: { cycle } },
      ...COURSES[0]!.modules.map(() => ({ type: 'module.completed', data: { cycle, score: 100 } })),
    ]);
  }
});

it('tells of each change to a member, as that change left them', async () => {
  const { org, admin, collect } = await listening();
  const [learner, twin] = [org.learner(), org.learner({ externalId: 'twin' })];
  await Promise.all([learner.getToken(), twin.getToken()]);
  const [{ id }, { id: duplicateId }] = await Promise.all([
    org.memberOf(learner),
    org.memberOf(twin),
  ]);
  await collect();

  const job = {
    jobTitle: 'Carer',
    location: 'Leeds',
    language: 'cy',
    staffNumber: '7',
    startsOn: '2020-01-01',
    endsOn: '2099-01-01',
  };
  const steps: [() => Promise<unknown>, string, object][] = [
    [
      () => admin.act('set-department', [id], { department: 'IT' }),
      'updated',
      { department: 'IT' },
    ],
    [() => admin.call('PATCH', `/members/${id}`, job), 'updated', job],
    [() => admin.act('assign', [id], { managerId: admin.id }), 'updated', { managerId: admin.id }],
    [
      () => org.learner({ ...learner.person, name: 'Ada Roe' }).getToken(),
      'updated',
      { name: 'Ada Roe' },
    ],
    [() => admin.act('deactivate', [id]), 'deactivated', { status: 'deactivated' }],
    [() => admin.act('reactivate', [id]), 'reactivated', { status: 'active', trains: true }],
  ];
  for (const [change, type, member] of steps) {
    await change();
    expect(await collect()).toMatchObject([
      { type: `member.${type}`, data: { member: { id, ...member } } },
    ]);
  }
  await admin.post(`/members/${id}/merge`, { duplicateId });
  expect(await collect()).toMatchObject([
    {
      type: 'member.merged',
      data: { member: { id }, duplicate: { id: duplicateId, externalId: 'twin' } },
    },
  ]);
});

it('says no more of an erased member than their ids, and drops what it held about them', async () => {
  const { org, admin, collect, log } = await listening();
  const learner = org.learner({ externalId: 'e-9' });
  await learner.getToken();
  const { id } = await org.memberOf(learner);
  await admin.act('delete', [id]);
  expect((await collect()).map(({ type, data }) => ({ type, data }))).toEqual([
    { type: 'member.deleted', data: { member: { id, externalId: 'e-9' } } },
  ]);
  expect(typesOf(await log())).toEqual(['member.deleted']);
});

it('sends only the chosen events, and none while it is turned off', async () => {
  const { org, admin, path, collect } = await listening(undefined, ['module.completed']);
  await org.learner().inModule('introduction').pass();
  expect(typesOf(await collect())).toEqual(['module.completed']);
  await admin.call('PATCH', path, { isEnabled: false });
  await org.learner().inModule('introduction').pass();
  await admin.call('PATCH', path, { isEnabled: true });
  expect(await collect()).toEqual([]);
});

it('announces nothing that was refused', async () => {
  const { org, admin, collect } = await listening();
  expect(await admin.act('deactivate', [admin.id])).toEqual(['LAST_ADMIN']);
  await server
    .visitor({ Authorization: `Bearer ${org.key.secret}` })
    .post('/learner-tokens', { externalId: 'x' });
  expect(await collect()).toEqual([]);
});

it('says that a viewer does not train', async () => {
  const { admin, collect } = await listening();
  await admin.post('/members', newcomer({ role: 'viewer' }));
  expect(await collect()).toMatchObject([{ data: { member: { role: 'viewer', trains: false } } }]);
});
