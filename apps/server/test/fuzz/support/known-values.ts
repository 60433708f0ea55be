import { eq } from 'drizzle-orm';
import { outbox } from '../../../src/platform/outbox/tables';
import { PASSWORD, registration } from '../../support/accounts';
import { BASICS, findModule } from '../../support/api';
import { FINCH, pngOf, SVG_LOGO } from '../../support/brand';
import { cardValues } from './card-values';
import { accepted } from '../../support/releases/sign-up';
import { callerNamed, type Caller } from './callers';
import type { Stage } from './stage';
import type { Tenant } from './tenant';

export type Values = Record<string, unknown[]>;

export const OTHER_PASSWORD = 'heron pencil custard';

/** The table behind each field whose name does not say. `apiKeyId` would be in `api_keys`. */
const TABLES: Record<string, string> = {
  groupId: 'member_groups',
  keyId: 'api_keys',
  choiceId: 'import_choices',
  connectionId: 'lti_connections',
  gradeId: 'lti_grades',
  packageId: 'scorm_packages',
  messageId: 'webhook_messages',
  requestId: 'quote_requests',
};

/** An organisation's ids, by the name of the field that takes them. */
export function idValues(ids: Record<string, string[]>): Values {
  const byRule = Object.keys(ids).map((table) => [
    table.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()).replace(/s$/, 'Id'),
    table,
  ]);
  const fields = [...byRule, ...Object.entries(TABLES)].map(([name, table]) => [name, ids[table!]]);
  return Object.fromEntries(fields.filter(([, found]) => found?.length));
}

async function mailedTokens({ shop }: Stage, tenant: Tenant) {
  const tokenFor = async (email: string) => [(await shop.mailTo(email))[0]!.token];
  const [unverified, forgetful] = [registration(), await shop.account()];
  await accepted(shop.visitor().post('/auth/register', unverified));
  await accepted(shop.visitor().post('/auth/forgot-password', { email: forgetful.email }));
  await accepted(shop.visitor().post('/quote-requests', QUOTE));
  const admin = await tenant.admin.signedIn({ giveCode: true });
  const invitee = { firstName: 'Ivy', lastName: 'Reid', email: 'invited@staff.example' };
  await accepted(admin.post('/members', invitee));
  const [verifying, inviting] = [await tokenFor(unverified.email), await tokenFor(invitee.email)];
  return {
    ...{ token: verifying, 'resetPassword.token': await tokenFor(forgetful.email) },
    ...{ 'inspectInvitation.token': inviting, 'acceptInvitation.token': inviting },
  };
}

const QUOTE = { name: 'Jo Park', email: 'jo@big.example', organisationName: 'Big plc', seats: 9 };

async function failedDelivery({ shop }: Stage, { invitedEmail }: Tenant) {
  const { orm } = shop.deps.database;
  const failing = orm.update(outbox).set({ status: 'failed', lastError: 'No such mailbox' });
  return (await failing.where(eq(outbox.recipient, invitedEmail)).returning()).map(({ id }) => id);
}

/**
 * What gets past the checks that no schema states, by field or by `operationId.field`. An operation
 * that the fuzzer cannot get a 2xx from needs an entry here.
 */
export async function fittingValues(stage: Stage, tenant: Tenant, callers: Caller[]) {
  const { shop, lms } = stage;
  const as = (who: string) => shop.visitor(callerNamed(callers, who).headers);
  const refresher = await accepted(as('learner').post('/me/refreshers'));
  const { question } = refresher.questions[0];
  const { offer } = await accepted(as('admin').post('/billing/seat-offers', { seats: 60 }));
  const { secret } = await accepted(as('manager').post('/mfa/enrolment'));
  const code = callerNamed(callers, 'admin').account!.nextCode();
  const { recoveryCodes } = await accepted(as('admin').post('/mfa/recovery-codes', { code }));
  const newAddress = { email: 'moved@staff.example', password: PASSWORD };
  await accepted(as('manager').post('/account/address', newAddress));
  const addressTokens = [(await shop.mailTo(newAddress.email))[0]!.token];
  const { steps } = findModule('introduction').module;
  const day = (time: number) => new Date(time).toISOString().slice(0, 10);
  const today = day(shop.deps.clock());
  const values: Values = {
    ...(await mailedTokens(stage, tenant)),
    ...(await cardValues(stage, tenant, as('admin'))),
    ...Object.fromEntries(Object.entries(FINCH).map(([name, value]) => [name, [value]])),
    ...{ courseId: [BASICS], moduleId: ['introduction'], stepId: steps.map(({ id }) => id) },
    ...{ id: ['action-0001', 'action-0002'], cycle: [1], saved: [undefined] },
    ...{ 'getQuote.cycle': ['yearly'], 'startCheckout.cycle': ['yearly', 'twoyear'] },
    ...{
      refresherId: [refresher.id],
      questionId: [question.id],
      optionId: [question.options[0].id],
    },
    ...{
      email: ['new@staff.example'],
      to: ['new@staff.example'],
      contactEmail: ['a@staff.example'],
    },
    ...{ password: [PASSWORD], currentPassword: [PASSWORD], website: [''], captcha: [undefined] },
    ...{
      'signIn.email': [tenant.employee.email],
      'changePassword.password': [OTHER_PASSWORD],
    },
    ...{ 'replaceTemporaryPassword.password': [OTHER_PASSWORD] },
    ...{ 'giveName.name': [tenant.learner.person.name], timeZone: ['Pacific/Kiritimati', 'UTC'] },
    ...{ from: ['2020-01-01', today], 'getEvidencePack.to': [today], termsDate: [today] },
    ...{ dueOn: ['2099-01-01'], lastDay: ['2099-01-01'], askedOn: [day(tenant.boughtAt)] },
    until: [null, '2099-01-01'],
    ...{ seats: [60], offer: [offer], deliveryId: await failedDelivery(stage, tenant) },
    ...{ file: [btoa(SVG_LOGO)], print: [pngOf(40, 10).toString('base64')] },
    ...{
      body: [Buffer.from('Name,Email\nLate Starter,late@staff.example')],
      columns: ['fullName,email'],
      ...{ statuses: ['key:away'], people: ['2'], meaning: ['email'] },
    },
    ...{
      url: [tenant.inbox.url],
      placeUrl: ['https://intranet.invalid/a'],
      redirectTo: ['/profile'],
    },
    ...{ origin: ['https://intranet.invalid'], issuer: [lms.platform.issuer] },
    ...{ authUrl: [tenant.inbox.url], tokenUrl: [tenant.inbox.url], keySetUrl: [tenant.inbox.url] },
    ...{ 'inspectAddress.token': addressTokens, 'confirmAddress.token': addressTokens },
    ...{ 'proposeAddress.memberId': [tenant.employee.member.id], months: [12] },
    ...{ startsOn: ['2020-01-01', '2098-01-01'], endsOn: ['2099-01-01'], language: ['cy'] },
    'removeOrigin.origin': tenant.values.origin!,
    ...{ recoveryCode: recoveryCodes, 'eraseCustomer.name': ['Finch Ltd'] },
    'actOnUsers.userId': tenant.values.duplicateId!,
    'setSubscription.organisationId': [(await shop.organisation()).id],
  };
  return { values, enrolmentSecret: secret as string };
}
