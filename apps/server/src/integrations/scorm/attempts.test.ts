import { DAY_MS, MINUTE_MS } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { cleanUp } from '../../app/jobs/clean-up';
import { BASICS, COURSES, refusal, type TestLearner } from '../../../test/support/api';
import { LMS, makePackage } from '../../../test/support/scorm';
import { sharedServer } from '../../../test/support/shared-server';
import { NEW_ATTEMPTS } from './admit';
import { scormAttempts } from './tables';

const server = await sharedServer();
const MODULES = COURSES[0].modules.map(({ id }) => id);
const FIRST = MODULES[0]!;
const ASSIGNMENTS = '/organisation/assignments';
const EMPTY = { cycle: 1, status: 'not-started', completedModules: 0, lastModuleId: null };

async function setUp() {
  const org = await server.organisation();
  const admin = await org.leader();
  const made = await makePackage(server.url, admin);
  const employees = async () => (await admin.get('/members?role=employee')).body.rows;
  const record = async () => (await admin.get(`/members/${(await employees())[0].id}`)).body;
  const cycles = async () => (await record()).courses[0].cycles;

  /** Makes the LMS's "ada" the same member as someone who learns through a host. */
  async function mergeInto(kept: TestLearner) {
    const { id } = await org.memberOf(kept);
    const duplicateId = (await employees()).find((each: { id: string }) => each.id !== id).id;
    expect((await admin.post(`/members/${id}/merge`, { duplicateId })).outcome).toBe('200');
  }
  const reset = async () => admin.act('reset-progress', [(await employees())[0].id]);
  async function assign() {
    const assignment = { training: [{ courseId: BASICS }], audience: 'everyone' };
    expect((await admin.post(ASSIGNMENTS, assignment)).outcome).toBe('200');
  }
  return { org, admin, made, assign, employees, record, cycles, mergeInto, reset };
}

type Learner = Pick<TestLearner, 'client'>;
const courseOf = async ({ client }: Learner) => (await client.getProgress()).courses[0];
const certificatesOf = async ({ client }: Learner) =>
  (await client.listCertificates()).certificates;

it("gives each attempt's tokens a subject of their own, under which a browser keeps unsent work", async () => {
  const { made } = await setUp();
  const [first, second] = [made.learner('ada'), made.learner('ada')];
  const subjects = [];
  for (const { getToken } of [first, first, second]) {
    const [claims] = (await getToken()).split('.');
    subjects.push(JSON.parse(Buffer.from(claims!, 'base64url').toString()).subject);
  }
  expect(subjects[1]).toBe(subjects[0]);
  expect(subjects[2]).not.toBe(subjects[0]);
});

it('opens nothing that is stored to a launch that has only the id', async () => {
  const { made, assign, employees } = await setUp();
  await assign();
  const ada = made.learner('ada');
  await ada.passCourse(BASICS);
  const [certificate] = await certificatesOf(ada);
  expect(certificate).toMatchObject({ name: 'Ada Reid' });

  for (const secret of [undefined, 'a guess']) {
    const claimant = made.learner('ada', '', secret);
    const progress = await claimant.client.getProgress();
    expect(progress).toEqual(await made.learner('nobody', '').client.getProgress());
    expect(progress).toMatchObject({ courses: [EMPTY], due: [], needsName: true });
    expect(await claimant.inModule(FIRST).state()).toMatchObject({ percent: 0, attempt: null });
    expect(await certificatesOf(claimant)).toEqual([]);
    const download = claimant.client.downloadCertificate(certificate!.id);
    expect(await refusal(download)).toBe('404 NOT_FOUND');
    await claimant.client.giveName('Someone Else');
  }
  expect((await employees()).map(({ name }: { name: string }) => name)).toContain('Ada Reid');
});

it('resumes with the secret, which opens nothing for another id, course, LMS or organisation', async () => {
  const { admin, made } = await setUp();
  const ada = made.learner('ada');
  await ada.inModule(FIRST).pass();
  const secret = ada.secret();
  expect(await courseOf(made.learner('ada', '', secret))).toMatchObject({ completedModules: 1 });

  const others = [
    made.learner('bea', '', secret),
    ...[
      await makePackage(server.url, admin, { courseId: COURSES[1]!.id }),
      await makePackage(server.url, admin, { origin: 'https://other.example' }),
      (await setUp()).made,
    ].map((other) => other.learner('ada', '', secret)),
  ];
  for (const other of others) {
    expect(await courseOf(other)).toMatchObject(EMPTY);
    expect(other.secret()).not.toBe(secret);
  }
});

it('names a member only from the attempt that created them', async () => {
  const { made, employees } = await setUp();
  const [first, second] = [made.learner('ada', ''), made.learner('ada', '')];
  await first.inModule(FIRST).finishLesson();
  expect(await refusal(first.inModule(FIRST).startQuiz())).toMatch('NAME_REQUIRED');
  await second.client.giveName('Someone Else');
  expect(await refusal(second.client.giveName('Another Name'))).toBe('409 ALREADY_NAMED');
  await first.client.giveName('Ada Reid');
  expect(await employees()).toMatchObject([{ name: 'Ada Reid' }]);
});

it('adds the passes of several attempts up to one completion, and lowers nothing', async () => {
  const { admin, made, assign, employees, record, cycles } = await setUp();
  await assign();
  const [earlier, later] = [made.learner('ada'), made.learner('ada')];
  await earlier.inModule(FIRST).finishLesson();
  expect(await employees()).toMatchObject([{ progress: 'in-progress' }]);
  for (const id of MODULES.slice(1)) await earlier.inModule(id).pass();

  const { send, allButLast, startQuiz } = later.inModule(FIRST);
  await send(await allButLast(3));
  let reply;
  for (const answer of await startQuiz()) reply = await send(answer);
  expect(reply).toMatchObject({ course: { completedModules: 1 }, certificates: [] });
  const { certificates } = await record();
  expect(certificates).toMatchObject([{ courseId: BASICS, name: 'Ada Reid' }]);
  expect([await certificatesOf(earlier), await certificatesOf(later)]).toEqual([[], []]);
  const [assignment] = (await admin.get(ASSIGNMENTS)).body.assignments;
  expect(assignment).toMatchObject({ counts: { onTime: 1 } });

  // The certificate that its pass earned is the attempt's once it has passed the rest as well.
  for (const id of MODULES.slice(2)) await later.inModule(id).pass();
  const last = later.inModule(MODULES[1]!);
  const answer = await last.allButLast(1);
  expect((await last.send(answer, 'final-answer')).certificates).toEqual(certificates);
  expect((await last.send(answer, 'final-answer')).certificates).toEqual(certificates);
  const [current, ...past] = await cycles();
  expect(past).toEqual([]);
  expect(current.modules[0].attempts).toMatchObject([{ passed: false }, { passed: true }]);
  expect(current.modules[1]).toMatchObject({ bestScore: 100, attempts: [{}, {}] });
});

it('gives someone who had already completed a new cycle and certificate, and marks it in evidence', async () => {
  const { org, admin, made, assign, record, cycles, mergeInto } = await setUp();
  await assign();
  const hosted = org.learner({ name: 'Adaeze Okoro' });
  await hosted.passCourse(BASICS);
  const bystander = made.learner('ada');
  await bystander.inModule(FIRST).finishLesson();
  await mergeInto(hosted);
  const held = await certificatesOf(hosted);

  const ada = made.learner('ada');
  await ada.passCourse(BASICS, 1, 1);
  expect(await cycles()).toMatchObject([{ cycle: 1, completedModules: MODULES.length }]);
  const { certificates } = await ada.inModule(MODULES.at(-1)!).pass();
  expect(certificates).toMatchObject([{ name: 'Ada Reid' }]);
  expect(await certificatesOf(ada)).toEqual(certificates);
  expect(await record()).toMatchObject({
    member: { name: 'Adaeze Okoro' },
    certificates: [...certificates, ...held],
  });
  expect(await courseOf(hosted)).toMatchObject({ cycle: 2, status: 'completed' });
  expect((await bystander.inModule(FIRST).state()).percent).toBeGreaterThan(0);
  const [renewed, original] = await cycles();
  expect([renewed.modules[0].via, original.modules[0].via]).toEqual(['scorm', null]);

  const today = new Date(server.deps.clock() + DAY_MS).toISOString().slice(0, 10);
  const url = `${server.url}/api/v1/organisation/evidence?certificates=false&from=2020-01-01&to=${today}`;
  const reply = await fetch(url, { headers: { Cookie: admin.cookie() } });
  const files = unzipSync(new Uint8Array(await reply.arrayBuffer()));
  const rows = (name: string, text: string) =>
    strFromU8(files[name]!)
      .split('\n')
      .filter((row) => row.includes('Adaeze Okoro') && row.includes(text));
  expect(rows('modules.csv', '')).toHaveLength(2 * MODULES.length);
  expect(rows('modules.csv', 'SCORM')).toHaveLength(MODULES.length);
  expect(rows('assignments.csv', 'Completed on time')).toHaveLength(2);
});

it('keeps the all-courses certificate on the record, in the member’s name', async () => {
  const { org, made, mergeInto } = await setUp();
  const hosted = org.learner({ name: 'Adaeze Okoro' });
  for (const { id } of COURSES.slice(1)) await hosted.passCourse(id);
  const ada = made.learner('ada');
  await ada.passCourse(BASICS, 1, 1);
  await mergeInto(hosted);
  await ada.inModule(MODULES.at(-1)!).pass();
  expect(await certificatesOf(ada)).toMatchObject([{ courseId: BASICS, name: 'Ada Reid' }]);
  expect((await certificatesOf(hosted))[0]).toMatchObject({ courseId: null, name: 'Adaeze Okoro' });
});

it('leaves a quiz that is open outside the package to be finished', async () => {
  const { org, made, cycles, mergeInto } = await setUp();
  const [hosted, ada] = [org.learner(), made.learner('ada')];
  const answer = await hosted.inModule(FIRST).allButLast();
  await ada.getToken();
  await mergeInto(hosted);
  await ada.inModule(FIRST).pass();
  expect((await hosted.inModule(FIRST).state()).attempt).toMatchObject({ result: null });
  expect((await hosted.inModule(FIRST).send(answer)).result.quiz?.passed).toBe(true);
  expect((await cycles())[0].modules[0]).toMatchObject({ via: 'scorm', attempts: [{}, {}] });
});

it('records one pass when two tabs send the last answer together', async () => {
  const { made, cycles } = await setUp();
  const ada = made.learner('ada');
  const answer = await ada.inModule(FIRST).allButLast();
  const tabs = [ada, made.learner('ada', '', ada.secret())];
  await Promise.all(tabs.map((tab) => tab.inModule(FIRST).send(answer, 'same-answer')));
  expect((await cycles())[0].modules[0].attempts).toHaveLength(1);
});

it('is emptied by a reset, keeps its certificate, and can earn the next', async () => {
  const { made, cycles, reset } = await setUp();
  const ada = made.learner('ada');
  await ada.passCourse(BASICS);
  await reset();
  expect(await courseOf(ada)).toMatchObject({ ...EMPTY, cycle: 2 });
  expect(await courseOf(made.learner('ada'))).toMatchObject(EMPTY);
  expect(await refusal(ada.inModule(FIRST).pass())).toBe('409 STALE_CYCLE');
  expect(await certificatesOf(ada)).toHaveLength(1);
  await ada.passCourse(BASICS, 2);
  expect(await certificatesOf(ada)).toHaveLength(2);
  expect(await cycles()).toHaveLength(2);
});

it('is emptied by a merge with a record that was reset after its work', async () => {
  const { org, admin, made, cycles, mergeInto } = await setUp();
  const [hosted, ada] = [org.learner(), made.learner('ada')];
  await ada.inModule(FIRST).pass();
  await hosted.inModule(FIRST).pass();
  server.wait(MINUTE_MS);
  await admin.act('reset-progress', [(await org.memberOf(hosted)).id]);
  await mergeInto(hosted);
  expect((await cycles())[0]).toMatchObject({ completedModules: 0 });
  expect(await courseOf(ada)).toMatchObject({ completedModules: 0 });
});

it('closes while its member is deactivated, and goes when they are erased', async () => {
  const { admin, made, employees } = await setUp();
  const ada = made.learner('ada');
  await ada.inModule(FIRST).pass();
  const [{ id }] = await employees();
  await admin.act('deactivate', [id]);
  expect(await refusal(courseOf(ada))).toBe('403 MEMBER_DEACTIVATED');
  await admin.act('reactivate', [id]);
  expect(await courseOf(ada)).toMatchObject({ completedModules: 1 });
  await admin.act('delete', [id]);
  const theirs = eq(scormAttempts.memberId, id);
  expect(await server.deps.database.orm.$count(scormAttempts, theirs)).toBe(0);
  expect(await courseOf(made.learner('ada', undefined, ada.secret()))).toMatchObject(EMPTY);
});

it('previews the course, and reviews only an attempt that exists, with no seat taken', async () => {
  const { made, employees } = await setUp();
  const holder = server.visitor({
    Authorization: `Bearer ${made.settings.credential}`,
    Origin: LMS,
  });
  const open = (courseId: string, moduleId: string) =>
    holder.post(`/scorm/courses/${courseId}/modules/${moduleId}/actions`, {
      action: { id: 'only-looking', type: 'open' },
    });
  expect((await open(BASICS, MODULES.at(-1)!)).outcome).toBe('200');
  const other = COURSES[1]!;
  expect((await open(other.id, other.modules[0].id)).outcome).toBe('403 PERMISSION_DENIED');
  const review = (secret?: string) => made.mint({ learnerId: 'ada', secret, resumeOnly: true });
  expect((await review('a guess')).outcome).toBe('404 NOT_FOUND');
  expect(await employees()).toEqual([]);

  const { secret } = (await made.mint({ learnerId: 'ada' })).body;
  expect((await review(secret)).body.secret).toBe(secret);
});

it('limits new attempts but not resuming, and clears away those with no work', async () => {
  const { made, employees } = await setUp();
  const ada = made.learner('ada');
  await ada.inModule(FIRST).finishLesson();
  const mint = async (secret?: string) => (await made.mint({ learnerId: 'ada', secret })).outcome;
  for (let count = 0; count < NEW_ATTEMPTS.each; count += 1) expect(await mint()).toBe('200');
  expect([await mint(), await mint(ada.secret())]).toEqual(['429 RATE_LIMITED', '200']);

  const theirs = eq(scormAttempts.memberId, (await employees())[0].id);
  server.wait(31 * DAY_MS);
  await cleanUp(server.deps);
  expect(await server.deps.database.orm.$count(scormAttempts, theirs)).toBe(1);
  expect((await ada.inModule(FIRST).state()).percent).toBeGreaterThan(0);
});
