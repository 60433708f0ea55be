import { DAY_MS, quizOf } from '@cybershield/core';
import { createQuinl } from '../../../src/people/accounts/create-quinl';
import { OPERATOR } from '../../../src/platform/audit/record';
import { sendBillingNotices } from '../../../src/billing/subscriptions/jobs';
import { stageImport } from '../../../src/admin/imports/apply';
import { planImport } from '../../../src/admin/imports/plan';
import { changeOperator } from '../../../src/people/operator/operations';
import { queueRemindersFor } from '../../../src/programme/reminders/send';
import { runAutoResets } from '../../../src/programme/resets/auto-reset';
import { requireSameSecretKey } from '../../../src/platform/secrets/secret-key';
import { newcomer, registration } from '../accounts';
import { BASICS, findModule, learnerWith, testLearner } from '../api';
import { brandAsFinch } from '../brand';
import type { TestLms } from '../lms';
import { launchBrowser } from '../lms-browser';
import type { startReceiver } from '../receiver';
import { makePackage } from '../scorm';
import { importLeaver } from '../staff-lists';
import type { startShop } from '../stripe';
import { totpCode, type TestVisitor } from '../visitor';
import { SCOPES } from '../../../src/platform/http/scopes';
import { deliverDue } from '../deliver';
import { trainByCard } from './cards';
import type { Known } from './fixtures';
import { makeGroups } from './groups';
import { addManagementTree } from './management-tree';
import { describePeople } from './fuller-person';
import { planTimeAway } from './time-away';
import { accepted, enrol, settleIn, signInWith } from './sign-up';
import { inviteAuditor } from './viewer';

type Shop = Awaited<ReturnType<typeof startShop>>;
type Receiver = Awaited<ReturnType<typeof startReceiver>>;

const MONDAY = '2061-03-07T10:00Z';
const LEARNER = { externalId: 'E-1001', name: 'Siân Łukasiewicz-O’Brien' };
const STAFF = `Staff number,Name,Email,Department,Manager email
E-1000,Morag Bell,morag@finch.example,Finance,
${LEARNER.externalId},${LEARNER.name},sian@finch.example,Finance,morag@finch.example
E-1002,Tom Okafor,tom@finch.example,Sales,morag@finch.example`;

async function openForBusiness(shop: Shop) {
  const { deps } = shop;
  await requireSameSecretKey(deps);
  await changeOperator(deps, OPERATOR, { legalName: 'Example Training Ltd' });
  const robin = { firstName: 'Robin', lastName: 'Ellery', email: 'robin@provider.example' };
  const temporary = await createQuinl(deps, OPERATOR, robin);
  const request = { name: 'Jo Park', email: 'jo@big.example', organisationName: 'Big plc' };
  await accepted(shop.visitor().post('/quote-requests', { ...request, seats: 20_000 }));
  await accepted(shop.visitor().post('/auth/register', registration({ email: request.email })));
  return settleIn(shop.url, robin.email, temporary, deps.clock());
}

async function buySeats(shop: Shop) {
  const browser = shop.visitor();
  const form = registration({ email: 'ada@finch.example' });
  await accepted(browser.post('/auth/register', form));
  const [mail] = await shop.mailTo(form.email);
  await accepted(browser.post('/auth/verify-email', { token: mail!.token }));
  await accepted(browser.signIn(form));
  const order = { seats: 25, cycle: 'yearly', organisationName: 'Harbour Finch' };
  const checkout = await accepted(browser.post('/billing/checkouts', order));
  shop.stripe.actions.checkout.pay(shop.sessionAt(checkout.url));
  await shop.stripe.deliver();
  return { browser, admin: await enrol(browser, form.email, shop.deps.clock()) };
}

/** Someone passes a module in an LMS. The function returned starts a launch that never ends. */
async function teachInLms(shop: Shop, browser: TestVisitor, lms: TestLms) {
  const path = '/organisation/lti-connections';
  const { id } = await accepted(browser.post(path, { name: 'College', kind: 'other' }));
  const { url } = await accepted(browser.post(`${path}/${id}/invitation`));
  const tool = Object.assign((await lms.register(url)).tool!, { isActive: true });
  const link = { title: 'Training', custom: { course: BASICS, module: 'introduction' } };
  const activity = lms.addActivity(lms.course, tool, link, { scoreMaximum: 100 });
  const student = lms.learners[0]!;
  const { pass } = (await lms.launch(activity, student)).data;
  const api = shop.visitor({ Authorization: `Bearer ${pass}` });
  const getToken = async () => (await accepted(api.post('/lti/learner-token'))).token;
  await learnerWith(shop.url, getToken).inModule('introduction').pass();
  const beginLaunch = () => launchBrowser().follow(lms.urls.launch(activity, student), 'id_token');
  return { connectionId: id as string, beginLaunch };
}

async function setUpProgramme(shop: Shop, browser: TestVisitor, apiKey: string) {
  const headers = { Authorization: `Bearer ${apiKey}` };
  await fetch(`${shop.url}/api/v1/member-imports`, { method: 'POST', headers, body: STAFF });
  const [{ id }] = (await accepted(browser.get('/members?search=tom@finch.example'))).rows;
  const assignment = { training: [{ courseId: BASICS }], audience: 'people', memberIds: [id] };
  const calls: Parameters<TestVisitor['call']>[] = [
    ['POST', '/members', newcomer({ firstName: 'Ivy', email: 'ivy@finch.example' })],
    ['POST', '/organisation/origins', { origin: 'https://intranet.example' }],
    ['PATCH', '/organisation/programme', { timeZone: 'Europe/Dublin' }],
    ['POST', '/organisation/assignments', { ...assignment, days: 14 }],
    ['PUT', '/team/auto-reset', { interval: '6months', includesSelf: true }],
    ['PUT', `/members/${id}/courses/${BASICS}/auto-reset`, { interval: 'quarterly' }],
  ];
  await makeGroups(browser, id);
  for (const call of calls) await accepted(browser.call(...call));
  await brandAsFinch(browser);
  await inviteAuditor(browser);
  return id as string;
}

async function answerRefresher(learner: TestVisitor) {
  const { id, questions } = await accepted(learner.post('/me/refreshers'));
  const [moduleId, questionId] = questions[0].question.id.split('.');
  const bank = quizOf(findModule(moduleId).module).questions;
  const optionId = bank.find((each) => each.id === questionId)!.options[0]!.id;
  const answer = { questionId: questions[0].question.id, optionId };
  await accepted(learner.post(`/me/refreshers/${id}/answers`, answer));
}

/**
 * A customer's first year, through the API, the commands' operations and the jobs. It fills every
 * table, and ends with work under way: queued mail, a paused webhook, a launch and an import.
 */
export async function liveAYear(shop: Shop, lms: TestLms, receiver: Receiver): Promise<Known> {
  const { deps, url } = shop;
  shop.wait(Date.parse(MONDAY) - deps.clock());
  const quinl = await openForBusiness(shop);
  const { browser, admin } = await buySeats(shop);
  const { organisationId } = (await browser.session()).member;
  const key = { name: 'Intranet', scopes: SCOPES };
  const apiKey = (await accepted(browser.post('/organisation/api-keys', key))).secret;
  await importLeaver(url, apiKey, 'Lee Gone', 'lee@finch.example');
  const inbox = receiver.inbox();
  const hook = { url: inbox.url, events: ['course.completed', 'course.reset'] };
  const { id, secret } = await accepted(browser.post('/organisation/webhooks', hook));
  const scorm = await makePackage(url, browser);
  const { credential, origin } = scorm.settings;
  await scorm.learner('rpatel', 'Patel, Ravi').inModule('introduction').pass();
  const tomId = await setUpProgramme(shop, browser, apiKey);
  const { connectionId, beginLaunch } = await teachInLms(shop, browser, lms);

  const sian = testLearner(url, apiKey, { ...LEARNER, email: 'sian@finch.example' });
  await sian.passCourse(BASICS);
  const [certificate] = (await sian.client.listCertificates()).certificates;
  const tom = testLearner(url, apiKey, { name: 'Tom Okafor', email: 'tom@finch.example' });
  const lesson = tom.inModule('introduction');
  await lesson.send(await lesson.allButLast(3));

  for (const days of [15, 345]) {
    await deliverDue(deps);
    shop.wait(days * DAY_MS);
    await runAutoResets(deps);
    await sendBillingNotices(deps);
    await queueRemindersFor(deps, organisationId);
  }
  await answerRefresher(shop.visitor({ Authorization: `Bearer ${await sian.getToken()}` }));
  inbox.answer = (reply) => reply.writeHead(429, { 'Retry-After': '600' }).end();
  const again = await signInWith(url, admin, totpCode(admin.totpSecret, deps.clock()));
  await describePeople(deps, again, admin.password);
  await accepted(again.post('/member-actions', { action: 'reset-progress', memberIds: [tomId] }));
  await planTimeAway(again);
  await addManagementTree(
    deps,
    again,
    shop.visitor({ Authorization: `Bearer ${apiKey}` }),
    organisationId,
  );
  await deliverDue(deps);

  await accepted(shop.visitor().post('/auth/forgot-password', { email: quinl.email }));
  await trainByCard(shop, again, organisationId);
  await beginLaunch();
  const starter = Buffer.from('Name,Email\nLate Starter,late@finch.example');
  const plan = await planImport(deps, organisationId, starter, { deactivateMissing: false });
  await stageImport(deps, { ...OPERATOR, organisationId }, plan, false);

  return {
    ...{ now: deps.clock(), secretKey: deps.settings.secretKey, admin, quinl, apiKey },
    ...{ learner: LEARNER, certificatePath: new URL(certificate!.verifyUrl).pathname },
    ...{ webhook: { id, secret }, connectionId, scorm: { credential, origin } },
  };
}
