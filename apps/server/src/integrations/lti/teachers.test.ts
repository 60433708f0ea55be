import { randomUUID } from 'node:crypto';
import { HOUR_MS, lessonActions } from '@cybershield/core';
import { expect, it } from 'vitest';
import { BASICS, findModule } from '../../../test/support/api';
import { CONNECTIONS, sharedCampus } from '../../../test/support/lti';

const { server, lms, connect, classWith, deliver } = await sharedCampus();
const VOCABULARY = 'http://purl.imsglobal.org/vocab';
const namesIn = ({ rows }: { rows: { name: string }[] }) => rows.map(({ name }) => name);

it('goes by the role in the class, gives a seat only to a learner, and a console role to nobody', async () => {
  const { course, launch, asAdmin, admin } = await connect();
  const viewFor = async (...roles: string[]) =>
    (await launch(lms.enrol(course, 'Sam Lee', { roles }))).data.view;
  const institution = (role: string) => `${VOCABULARY}/lis/v2/institution/person#${role}`;

  expect(await viewFor('Instructor')).toBe('teacher');
  expect(await viewFor(`${VOCABULARY}/lis/v2/membership/Instructor#TeachingAssistant`)).toBe(
    'teacher',
  );
  expect(await viewFor(`${VOCABULARY}/lis/v2/system/person#Administrator`)).toBe('teacher');
  expect(await viewFor('Learner', `${VOCABULARY}/lti/system/person#TestUser`)).toBe('preview');
  expect(await viewFor('Mentor')).toBe('preview');
  expect((await asAdmin('GET', '/members')).body.rows).toMatchObject([{ id: admin.member.id }]);

  expect(await viewFor('Learner', institution('Instructor'), institution('Administrator'))).toBe(
    'learner',
  );
  expect(await viewFor('https://elsewhere.example/membership#Instructor')).toBe('learner');
  expect(await viewFor()).toBe('learner');
  const { rows } = (await asAdmin('GET', '/members?search=Sam')).body;
  expect(rows).toMatchObject(Array(3).fill({ role: 'employee' }));
});

it('lists every active learner from every page, with those who have not started', async () => {
  const { enter, teacher, learners, course, members } = await connect();
  await (await enter(learners[0])).passCourse(BASICS);
  await (await enter(learners[11])).inModule('introduction').pass();
  await enter(learners[5]);
  await deliver();

  const { api } = await enter(teacher);
  const { body } = await api.get('/lti/class?sort=percent&order=desc');
  expect(lms.calls.filter((call) => call.includes(`/${course.id}/memberships`))).toHaveLength(3);
  expect(body).toMatchObject({
    ...{ total: 12, totalModules: 6, rosterProblem: null },
    counts: { 'not-started': 10, 'in-progress': 1, completed: 1 },
  });
  expect(body.rows.slice(0, 3)).toMatchObject([
    { name: 'Imogen Hartley', status: 'completed', percent: 100, quizScore: 100, gradeSent: 100 },
    { name: 'Luca Moretti', status: 'in-progress', percent: 17, gradeSent: null },
    { name: 'Anjali Mistry', status: 'not-started', percent: 0, gradeSent: null },
  ]);
  expect(namesIn(body).sort()).toEqual(
    learners.map((each) => `${each.givenName} ${each.familyName}`).sort(),
  );
  expect(namesIn((await api.get('/lti/class?search=roisin')).body)).toEqual(['Róisín Keane']);
  expect(await members()).toHaveLength(3);
});

it('shows a teacher only that class and that activity', async () => {
  const { enter, add, teacher, tool, org } = await connect();
  const otherClass = classWith(tool);
  otherClass.learner.givenName = 'Elsewhere';
  await (await otherClass.enter()).inModule('phishing').pass();
  await org.learner({ name: 'Not Enrolled' }).inModule('phishing').pass();
  await (await enter()).inModule('introduction').pass();

  const { api } = await enter(teacher, add({ course: BASICS, module: 'phishing' }));
  const { body } = await api.get('/lti/class');
  expect(body).toMatchObject({ totalModules: 1, counts: { 'not-started': 12, completed: 0 } });
  expect(JSON.stringify(body)).not.toMatch(/Elsewhere|Not Enrolled|@/);
  expect(body.rows).toMatchObject(Array(12).fill({ completedModules: 0, quizScore: null }));

  expect((await api.post('/lti/learner-token')).status).toBe(403);
  expect((await api.post('/lti/links', { items: [] })).status).toBe(403);
  for (const path of ['/members', '/me/progress', CONNECTIONS])
    expect([401, 403]).toContain((await api.get(path)).status);
});

it("previews only the activity's modules, with no seat, record or grade", async () => {
  const { enter, add, teacher, learners, course, members, grades } = await connect({ seats: 1 });
  const activity = add({ course: BASICS, module: 'phishing' });
  const observer = lms.enrol(course, 'Sam Lee', { roles: ['Mentor'] });
  const path = (moduleId: string) => `/lti/courses/${BASICS}/modules/${moduleId}`;
  const action = {
    ...lessonActions(findModule('phishing').module, 'unavailable')[0],
    id: randomUUID(),
  };

  for (const person of [teacher, observer]) {
    const { api } = await enter(person, activity);
    expect((await api.post(`${path('phishing')}/actions`, { action })).body).toHaveProperty(
      'saved',
    );
    expect((await api.get(path('email-security'))).status).toBe(403);
    expect((await api.get('/lti/class')).status).toBe(person === teacher ? 200 : 403);
  }
  expect([await members(), await grades()]).toEqual([[], []]);
  expect(lms.scoresIn(activity, learners[0]!)).toEqual([]);
});

it('lists those who have opened the activity when the LMS withholds its list, and says why', async () => {
  const { enter, teacher, tool, call } = await connect();
  await enter();
  await classWith(tool).enter();
  const { api } = await enter(teacher);
  lms.breakCalls(/memberships/, 403);
  const { body } = await api.get('/lti/class');
  expect(namesIn(body)).toEqual(['Imogen Hartley']);
  expect(body.rosterProblem.code).toBe('CLASS_LIST_REFUSED');
  expect((await call('GET', '/events?show=problems')).body.rows).toMatchObject([
    { kind: 'class-list' },
  ]);

  lms.mend();
  server.wait(60_000);
  expect((await api.get('/lti/class')).body).toMatchObject({ total: 12, rosterProblem: null });
});

it("ends a teacher's view within hours", async () => {
  const { enter, teacher } = await connect();
  const { api } = await enter(teacher);
  server.wait(3 * HOUR_MS);
  expect((await api.get('/lti/class')).outcome).toBe('401 TOKEN_EXPIRED');
});
