// Release 0.1.0 stored and sent a share of the work, such as 17, as the grade.
import { expect, it, onTestFinished } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { resetCourses } from '../../learning/progress/reset';
import { payloadCipher } from '../../platform/outbox/queue';
import { COURSES, learnerWith } from '../../../test/support/api';
import { startLms } from '../../../test/support/lms';
import { startServer } from '../../../test/support/server';
import { issueLearnerToken } from '../../people/tokens/learner-token';
import { reading } from '../../platform/files/attach';
import { unpackFixture } from '../../../test/support/releases/fixtures';
import { newInstallation } from '../../../test/support/releases/folders';
import { deliverDue } from '../../../test/support/deliver';
import { findConnection } from './connections/find';
import { addressesOf } from './connections/tool';
import { listGrades } from './diagnostics/grades';
import { resendAll } from './grades/queue';
import { ltiGrades } from './tables';
import { ltiTokens } from './token-source';

const COMPLETE = `update lti_activities set module_id = 'introduction'; update lti_grades set score = 100;`;

/** The kept database, whose one learner has passed one module. Its grade is queued, in this state. */
async function upgraded(state: string) {
  const { path, database } = newInstallation();
  const { secretKey, connectionId, now } = unpackFixture('0.1.0', database);
  const lms = await startLms({ clock: (): number => deps.clock() });
  const moved = (column: string) =>
    `${column} = replace(${column}, (select origin from former), '${lms.origin}')`;
  await reading(database, (client) =>
    client.executeMultiple(`
      create temp table former as select replace(platform ->> 'issuer', '/lms', '') origin from lti_connections;
      update lti_connections set ${moved('platform')};
      update lti_activities set ${moved('line_item_url')}, ${moved('line_items_url')};
      update outbox set status = 'delivered';
      update outbox set status = 'queued', payload = '${payloadCipher.encrypt(secretKey, null)}' where kind = 'grade';
      ${state}`),
  );
  const env = { SECRET_KEY: secretKey, PRIVATE_ORIGINS: lms.origin };
  const server = await startServer({ dataDir: path, env, forBrowser: true });
  onTestFinished(async () => void (await Promise.all([server.stop(), lms.stop()])));
  const { deps } = server;
  server.wait(now - deps.clock());

  const connection = (await findConnection(deps, connectionId))!;
  const { loginUrl, keySetUrl: keysUrl, launchUrl: targetUrl } = addressesOf(deps, connection);
  const tool = lms.addTool({
    loginUrl,
    keysUrl,
    targetUrl,
    clientId: connection.platform!.clientId,
  });
  const activity = lms.addActivity(lms.course, tool, {}, { scoreMaximum: 100 });
  const { memberId } = (await deps.database.orm.select().from(ltiGrades).get())!;
  const getToken = async () =>
    (await issueLearnerToken(deps, ltiTokens, { memberId, connectionId })).token;
  return {
    ...learnerWith(server.url, getToken),
    lms,
    reset: () => resetCourses(deps, OPERATOR, { id: memberId }),
    listed: async () =>
      (await listGrades(deps, connectionId, { page: 1, pageSize: 10, show: 'all' })).rows,
    /** What the gradebook has been sent, after Retry all. */
    async sent() {
      await resendAll(deps, connection);
      await deliverDue(deps);
      return lms.scoresIn(activity, lms.learners[0]!).map(({ grade }) => grade);
    },
  };
}

it('sends no partial grade that was queued or stored, and the completion that follows', async () => {
  const { sent, listed, inModule } = await upgraded('update lti_grades set sent_score = 0');
  expect([await sent(), await listed()]).toEqual([[], []]);
  for (const { id } of COURSES[0]!.modules.slice(1)) await inModule(id).pass();
  expect(await sent()).toEqual([100]);
});

it('sends a completion that was queued', async () => {
  expect(await (await upgraded(COMPLETE)).sent()).toEqual([100]);
});

it('repeats no completion that was delivered, and sends the retraining', async () => {
  const { sent, listed, inModule, reset } = await upgraded(
    `${COMPLETE} update lti_grades set sent_score = 100`,
  );
  await inModule('phishing').pass();
  expect([await sent(), await listed()]).toMatchObject([[], [{ status: 'delivered' }]]);
  await reset();
  await inModule('introduction', 2).pass();
  expect(await sent()).toEqual([100]);
});

it('drops the failed grades of a Canvas link that has no assignment', async () => {
  const { sent, listed, lms } = await upgraded(`${COMPLETE}
    update lti_connections set kind = 'canvas';
    update lti_activities set line_item_url = null;
    update lti_grades set sent_score = 0, problem = 'COLUMN_MISSING'`);
  expect([await listed(), await sent(), lms.calls]).toEqual([[], [], []]);
});
