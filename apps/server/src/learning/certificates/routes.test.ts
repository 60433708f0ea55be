import { lessonActions } from '@cybershield/core';
import { createHostClient } from '@cybershield/sdk';
import { expect, it, onTestFinished } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { resetCourses } from '../progress/reset';
import { deactivateMember } from '../../people/members/status';
import { BASICS, COURSES, refusal, testLearner, type TestLearner } from '../../../test/support/api';
import { brandAsFinch } from '../../../test/support/brand';
import { startServer } from '../../../test/support/server';
import { sharedServer } from '../../../test/support/shared-server';
import { readPdf } from '../../../test/support/pdf/read-pdf';

const server = await sharedServer();
const org = await server.organisation();
const COURSE_IDS = COURSES.map(({ id }) => id);

const held = async ({ client }: TestLearner) =>
  (await client.listCertificates()).certificates.map(({ courseId }) => courseId).reverse();

async function withBasics(name: string) {
  const learner = org.learner({ name });
  await learner.passCourse(BASICS);
  return { learner, certificate: (await learner.client.listCertificates()).certificates[0]! };
}

it('gives four certificates to a learner who watches and passes all 22 modules', async () => {
  const learner = org.learner();
  const issuedWith: Record<string, (string | null)[]> = {};
  for (const module of COURSES.flatMap(({ modules }) => modules)) {
    const lesson = learner.inModule(module.id);
    for (const draft of lessonActions(module, 'watched')) {
      if (draft.type === 'video-finished') server.wait(120_000);
      await lesson.send(draft);
    }
    for (const draft of await lesson.startQuiz()) {
      const { certificates } = await lesson.send(draft);
      if (certificates.length > 0)
        issuedWith[module.id] = certificates.map((each) => each.courseId);
    }
  }
  expect(issuedWith).toEqual({
    phishing: [BASICS],
    'credit-profile': ['cybershield-intermediate'],
    'data-protection': ['cybershield-business', null],
  });
  expect(await held(learner)).toEqual([...COURSE_IDS, null]);
  expect(await learner.client.listCertificates({ limit: 1, offset: 3 })).toMatchObject({
    total: 4,
    certificates: [{ courseId: BASICS, number: expect.stringMatching(/^20\d{12}[0-9a-f]{4}$/) }],
  });
});

it('issues each certificate once when final answers race through two processes', async () => {
  const twin = await startServer({ dataDir: server.dataDir });
  onTestFinished(() => twin.stop());
  const learner = org.learner();
  const elsewhere = testLearner(twin.url, org.key.secret, learner.person);
  await elsewhere.client.getProgress();
  await learner.passCourse('cybershield-business');
  await learner.passCourse(BASICS, 1, 1);
  await learner.passCourse('cybershield-intermediate', 1, 1);
  const basics = await learner.inModule('phishing').allButLast();
  const intermediate = await learner.inModule('credit-profile').allButLast();

  const [first, , repeat] = await Promise.all([
    learner.inModule('phishing').send(basics, 'final-answer'),
    elsewhere.inModule('credit-profile').send(intermediate),
    elsewhere.inModule('phishing').send(basics, 'final-answer'),
  ]);
  expect(repeat.certificates).toEqual(first.certificates);
  expect((await held(learner)).toSorted()).toEqual([...COURSE_IDS, null].toSorted());
});

it('issues another all-courses certificate only when all three have been taken again', async () => {
  const learner = org.learner();
  for (const id of COURSE_IDS) await learner.passCourse(id);
  const retake = learner.inModule('phishing');
  for (const answer of await retake.startQuiz()) await retake.send(answer);
  for (const id of COURSE_IDS) {
    await resetCourses(server.deps, OPERATOR, await org.memberOf(learner), id);
    await learner.passCourse(id, 2);
  }
  expect(await held(learner)).toEqual([...COURSE_IDS, null, ...COURSE_IDS, null]);
});

it("downloads a PDF under its owner's name, for its owner alone", async () => {
  const { learner, certificate } = await withBasics('Siân "Ŵyn"/山田');
  const { blob, fileName } = await learner.client.downloadCertificate(certificate.id);
  const { text } = await readPdf(new Uint8Array(await blob.arrayBuffer()));
  expect(fileName).toBe('Certificate-Siân-Ŵyn-山田.pdf');
  for (const words of ['Siân "Ŵyn"/山田', certificate.title, certificate.number, 'Test Ltd']) {
    expect(text).toContain(words);
  }
  expect(await refusal(org.learner().client.downloadCertificate(certificate.id))).toBe(
    '404 NOT_FOUND',
  );
});

it('verifies a certificate in public, through a reset and a deactivation', async () => {
  const { learner, certificate } = await withBasics('Jo <b>Bold</b>');
  const member = await org.memberOf(learner);
  await resetCourses(server.deps, OPERATOR, member, BASICS);
  await deactivateMember(server.deps, OPERATOR, member);
  const address = certificate.verifyUrl.replace('https://training.example', server.url);

  const page = await (await fetch(address)).text();
  expect(page).toContain('Jo &lt;b&gt;Bold&lt;/b&gt;');
  for (const shown of [certificate.title, certificate.number, 'Test Ltd'])
    expect(page).toContain(shown);
  expect(page).not.toContain(member.id);

  const guesses = [certificate.number, certificate.id, '%00'];
  const replies = await Promise.all(
    guesses.map((each) => fetch(`${server.url}/certificates/${each}`)),
  );
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404]);
  expect(new Set(await Promise.all(replies.map((reply) => reply.text()))).size).toBe(1);
});

it('verifies by the address printed on the PDF, however its code is typed, but not by part of it', async () => {
  const { learner, certificate } = await withBasics('Jo Typed');
  const { blob } = await learner.client.downloadCertificate(certificate.id);
  const { text } = await readPdf(new Uint8Array(await blob.arrayBuffer()));
  const [, code = ''] = /https:\/\/training\.example\/certificates\/(\S+)/.exec(text) ?? [];
  expect(code).toMatch(/^\w{6}-\w{6}-\w{6}$/);
  const opens = async (typed: string) =>
    (await (await fetch(`${server.url}/certificates/${typed}`)).text()).includes('Jo Typed');
  const misread = code.toLowerCase().replaceAll('-', '').replaceAll('0', 'o').replaceAll('1', 'l');
  expect([await opens(code), await opens(misread)]).toEqual([true, true]);
  const start = code.slice(0, -1);
  const wrong = start + (code.endsWith('A') ? 'B' : 'A');
  expect([await opens(start), await opens(wrong)]).toEqual([false, false]);
});

it("gives a certificate its brand's title in the organisation's list too", async () => {
  const finch = await server.organisation();
  await brandAsFinch(await finch.leader());
  await finch.learner().passCourse(BASICS);
  const host = createHostClient({ server: server.url, apiKey: finch.key.secret });
  expect((await host.certificates.list()).rows).toMatchObject([{ title: 'Finch Academy Basics' }]);
});
