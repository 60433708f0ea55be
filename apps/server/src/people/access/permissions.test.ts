import { expect, it } from 'vitest';
import { productRoutes } from '../../app/routes';
import { BASICS } from '../../../test/support/api';
import { everyCaller, type Caller } from '../../../test/support/callers';
import { sharedServer } from '../../../test/support/shared-server';

// It is refused far more often than one address may be, and must see each refusal as it is.
const server = await sharedServer({ env: { RATE_OF_REFUSALS: '100000' } });
const callers = await everyCaller(server, await server.organisation());

const EVERYONE = Object.keys(callers) as Caller[];
const LEADERS: Caller[] = ['manager', 'admin', 'otherAdmin', 'quinl'];
const SIGNED_IN: Caller[] = ['user', 'employee', 'viewer', ...LEADERS];
const ADMINS: Caller[] = ['admin', 'otherAdmin'];
const MANAGERS: Caller[] = ['manager', ...ADMINS];
const READERS: Caller[] = ['viewer', ...ADMINS];
const OVERSEERS: Caller[] = ['manager', ...READERS];
const QUINL: Caller[] = ['quinl'];
const KEY: Caller[] = ['apiKey'];
const LEARNER: Caller[] = ['learnerToken'];

/** Who gets past each route's guard. Everyone else must be refused. */
const TABLE: Record<string, Caller[]> = {
  'GET /healthz': EVERYONE,
  'GET /readyz': EVERYONE,
  // With no METRICS_TOKEN there is no such page. The monitoring tests try the token.
  'GET /metrics': EVERYONE,
  'GET /terms': EVERYONE,
  'GET /privacy': EVERYONE,
  'GET /robots.txt': EVERYONE,
  'GET /sitemap.xml': EVERYONE,
  'GET /embed/v1/{name}': EVERYONE,
  'GET /assets/{name}': EVERYONE,
  'GET /media/{name}': EVERYONE,
  'GET /certificates/{token}': EVERYONE,
  'GET /api/v1/openapi.json': EVERYONE,
  'GET /api/v1/reference': EVERYONE,
  'GET /api/v1/courses': EVERYONE,
  'GET /api/v1/pricing/quote': EVERYONE,
  'GET /api/v1/preview/courses/{courseId}/modules/{moduleId}': EVERYONE,
  'POST /api/v1/preview/courses/{courseId}/modules/{moduleId}/actions': EVERYONE,
  'POST /api/v1/preview/courses/{courseId}/modules/{moduleId}/practice': EVERYONE,

  'POST /api/v1/learner-tokens': KEY,
  'PUT /api/v1/members': KEY,
  'DELETE /api/v1/members/{memberId}': KEY,
  'POST /api/v1/members/{memberId}/deactivate': KEY,
  'POST /api/v1/members/{memberId}/course-resets': KEY,
  'GET /api/v1/progress': KEY,
  'GET /api/v1/certificates': KEY,
  'GET /api/v1/courses/{courseId}/modules/{moduleId}': LEARNER,
  'GET /api/v1/me/progress': LEARNER,
  'POST /api/v1/me/name': LEARNER,
  'POST /api/v1/me/refreshers': LEARNER,
  'POST /api/v1/me/refreshers/{refresherId}/answers': LEARNER,
  'GET /api/v1/me/courses/{courseId}/modules/{moduleId}': LEARNER,
  'POST /api/v1/me/courses/{courseId}/modules/{moduleId}/actions': LEARNER,
  'POST /api/v1/me/courses/{courseId}/modules/{moduleId}/practice': LEARNER,
  'GET /api/v1/me/certificates': LEARNER,
  'GET /api/v1/me/certificates/{certificateId}/pdf': LEARNER,

  'POST /api/v1/auth/register': EVERYONE,
  'POST /api/v1/auth/resend-verification': EVERYONE,
  'POST /api/v1/auth/inspect-link': EVERYONE,
  'POST /api/v1/auth/verify-email': EVERYONE,
  'POST /api/v1/auth/forgot-password': EVERYONE,
  'POST /api/v1/auth/reset-password': EVERYONE,
  'POST /api/v1/auth/inspect-invitation': EVERYONE,
  'POST /api/v1/auth/accept-invitation': EVERYONE,
  'POST /api/v1/quote-requests': EVERYONE,
  'GET /api/v1/auth/captcha': EVERYONE,
  'POST /api/v1/auth/sign-in': EVERYONE,
  'POST /api/v1/auth/inspect-card': EVERYONE,
  'POST /api/v1/auth/card-sign-in': EVERYONE,
  'GET /api/v1/session': EVERYONE,

  'POST /api/v1/account/consent': [...SIGNED_IN, 'awaitingConsent'],
  'POST /api/v1/account/forced-password': ['awaitingReset'],
  'POST /api/v1/mfa/verify': ['adminBeforeCode', 'viewerBeforeCode', 'quinlBeforeCode'],
  'POST /api/v1/mfa/enrolment': [...SIGNED_IN, 'adminNotEnrolled', 'viewerNotEnrolled'],
  'POST /api/v1/mfa/enrolment/confirm': [...SIGNED_IN, 'adminNotEnrolled', 'viewerNotEnrolled'],
  'POST /api/v1/mfa/recovery-codes': SIGNED_IN,
  'POST /api/v1/mfa/recovery-codes/reissue': SIGNED_IN,
  'POST /api/v1/mfa/recovery-codes/confirm': SIGNED_IN,
  'POST /api/v1/mfa/disable': SIGNED_IN,

  'POST /api/v1/session/activity': [...SIGNED_IN, 'card'],
  'POST /api/v1/session/learner-token': [...SIGNED_IN, 'card'],
  'GET /api/v1/account/sessions': SIGNED_IN,
  'DELETE /api/v1/account/sessions/{sessionId}': SIGNED_IN,
  'PUT /api/v1/account/password': SIGNED_IN,
  'POST /api/v1/account/address': SIGNED_IN,
  'POST /api/v1/account/address/inspect': SIGNED_IN,
  'POST /api/v1/account/address/confirm': SIGNED_IN,
  'PUT /api/v1/account/name': SIGNED_IN,
  'PUT /api/v1/account/cookies': SIGNED_IN,
  'GET /api/v1/account/export': SIGNED_IN,
  'POST /api/v1/account/delete': SIGNED_IN,
  'POST /api/v1/account/course-resets': LEADERS,
  'GET /api/v1/demo/courses/{courseId}/modules/{moduleId}': ['user'],
  'POST /api/v1/demo/courses/{courseId}/modules/{moduleId}/actions': ['user'],

  'GET /api/v1/me/brand': LEARNER,
  'GET /api/v1/brands/{organisationId}': EVERYONE,
  'GET /logos/{id}': EVERYONE,
  'GET /api/v1/organisation/brand': ADMINS,
  'PUT /api/v1/organisation/brand': ADMINS,
  'DELETE /api/v1/organisation/brand': ADMINS,
  'POST /api/v1/organisation/brand/logos': ADMINS,
  'POST /api/v1/organisation/brand/preview': ADMINS,
  'POST /api/v1/organisation/brand/sample-certificate': ADMINS,

  'GET /api/v1/organisation': READERS,
  'PATCH /api/v1/organisation': ADMINS,
  'GET /api/v1/organisation/labels': READERS,
  'PUT /api/v1/organisation/leaver-retention': ADMINS,
  'GET /api/v1/organisation/leaver-retention/preview': ADMINS,
  'PUT /api/v1/members/{memberId}/proposed-address': ADMINS,
  'DELETE /api/v1/members/{memberId}/proposed-address': ADMINS,
  'PUT /api/v1/organisation/auto-reset': ADMINS,
  'GET /api/v1/organisation/audit-events': READERS,
  'POST /api/v1/organisation/origins': ADMINS,
  'DELETE /api/v1/organisation/origins': ADMINS,
  'GET /api/v1/organisation/api-keys': ADMINS,
  'POST /api/v1/organisation/api-keys': ADMINS,
  'DELETE /api/v1/organisation/api-keys/{keyId}': ADMINS,
  'POST /api/v1/member-imports': [...ADMINS, ...KEY],
  'POST /api/v1/member-imports/faults': [...ADMINS, ...KEY],
  'GET /api/v1/member-imports/latest': [...ADMINS, ...KEY],
  'GET /api/v1/member-imports/undoable': [...ADMINS, ...KEY],
  'POST /api/v1/member-imports/{importId}/undo-deactivations': [...ADMINS, ...KEY],
  'POST /api/v1/member-imports/{importId}/undo': [...ADMINS, ...KEY],
  'GET /api/v1/member-imports/template': [...ADMINS, ...KEY],
  'GET /api/v1/member-imports/choices': [...ADMINS, ...KEY],
  'PATCH /api/v1/member-imports/choices/{choiceId}': [...ADMINS, ...KEY],
  'DELETE /api/v1/member-imports/choices/{choiceId}': [...ADMINS, ...KEY],
  'GET /api/v1/member-export': [...READERS, ...KEY],
  'GET /api/v1/members': [...READERS, ...KEY],
  'POST /api/v1/members': [...ADMINS, ...KEY],
  'PATCH /api/v1/members/{memberId}': [...ADMINS, ...KEY],
  'PATCH /api/v1/members/{memberId}/certificates/{certificateId}': ADMINS,
  'POST /api/v1/member-export/selection': MANAGERS,
  'GET /api/v1/groups': [...OVERSEERS, ...KEY],
  'POST /api/v1/groups': [...ADMINS, ...KEY],
  'PATCH /api/v1/groups/{groupId}': ADMINS,
  'DELETE /api/v1/groups/{groupId}': ADMINS,
  'PUT /api/v1/groups/{groupId}/members': [...ADMINS, ...KEY],
  'POST /api/v1/group-previews': ADMINS,
  'GET /api/v1/deleted-groups': READERS,
  'GET /api/v1/teams': OVERSEERS,
  'GET /api/v1/teams/{memberId}': OVERSEERS,
  'GET /api/v1/team/reminder-list': OVERSEERS,
  'GET /api/v1/members/{memberId}/compliance': [...OVERSEERS, ...KEY],
  'PUT /api/v1/members/{memberId}/absence': [...MANAGERS, ...KEY],
  'DELETE /api/v1/members/{memberId}/absence': [...MANAGERS, ...KEY],
  'POST /api/v1/members/{memberId}/merge': ADMINS,

  'GET /api/v1/organisation/programme': OVERSEERS,
  'PATCH /api/v1/organisation/programme': ADMINS,
  'GET /api/v1/organisation/assignments': READERS,
  'POST /api/v1/organisation/assignments': ADMINS,
  'PATCH /api/v1/organisation/assignments/{assignmentId}': ADMINS,
  'DELETE /api/v1/organisation/assignments/{assignmentId}': ADMINS,
  'GET /api/v1/organisation/reminder-links': ADMINS,
  'GET /api/v1/organisation/reminder-preview': ADMINS,
  'GET /api/v1/organisation/evidence': READERS,
  'POST /api/v1/team/reminders': MANAGERS,
  'GET /api/v1/reports/breakdown': OVERSEERS,
  'GET /api/v1/reports/people': OVERSEERS,
  'GET /api/v1/reports/trend': OVERSEERS,
  'GET /api/v1/reports/scores': OVERSEERS,
  'GET /api/v1/reports/retention': OVERSEERS,
  'GET /api/v1/reports/csv': OVERSEERS,

  'GET /api/v1/organisation/webhooks': ADMINS,
  'POST /api/v1/organisation/webhooks': ADMINS,
  'PATCH /api/v1/organisation/webhooks/{webhookId}': ADMINS,
  'DELETE /api/v1/organisation/webhooks/{webhookId}': ADMINS,
  'POST /api/v1/organisation/webhooks/{webhookId}/secret': ADMINS,
  'POST /api/v1/organisation/webhooks/{webhookId}/test': ADMINS,
  'GET /api/v1/organisation/webhooks/{webhookId}/messages': ADMINS,
  'POST /api/v1/organisation/webhooks/{webhookId}/replays': ADMINS,

  'GET /api/v1/organisation/lti-connections': ADMINS,
  'POST /api/v1/organisation/lti-connections': ADMINS,
  'GET /api/v1/organisation/lti-connections/{connectionId}': ADMINS,
  'PATCH /api/v1/organisation/lti-connections/{connectionId}': ADMINS,
  'DELETE /api/v1/organisation/lti-connections/{connectionId}': ADMINS,
  'POST /api/v1/organisation/lti-connections/{connectionId}/invitation': ADMINS,
  'POST /api/v1/organisation/lti-connections/{connectionId}/keys': ADMINS,
  'GET /api/v1/organisation/lti-connections/{connectionId}/events': ADMINS,
  'GET /api/v1/organisation/lti-connections/{connectionId}/grades': ADMINS,
  'POST /api/v1/organisation/lti-connections/{connectionId}/grade-retries': ADMINS,
  // These take their credentials from an LMS, which the LTI tests play.
  'GET /lti/keys': EVERYONE,
  'GET /lti/login': EVERYONE,
  'POST /lti/login': EVERYONE,
  'GET /lti/launch': EVERYONE,
  'POST /lti/launch': EVERYONE,
  'GET /lti/login/check': EVERYONE,
  'POST /lti/login/check': EVERYONE,
  'GET /lti/register': [],
  'POST /lti/register': [],
  'POST /api/v1/lti/learner-token': [],
  'POST /api/v1/lti/links': [],
  'GET /api/v1/lti/class': [],
  'GET /api/v1/lti/courses/{courseId}/modules/{moduleId}': [],
  'POST /api/v1/lti/courses/{courseId}/modules/{moduleId}/actions': [],

  'GET /api/v1/organisation/scorm-packages': ADMINS,
  'POST /api/v1/organisation/scorm-packages': ADMINS,
  'GET /api/v1/organisation/scorm-packages/{packageId}/zip': ADMINS,
  'DELETE /api/v1/organisation/scorm-packages/{packageId}': ADMINS,
  'POST /api/v1/scorm/learner-token': ['scormPackage'],
  'GET /api/v1/scorm/brand': ['scormPackage'],
  'GET /api/v1/scorm/courses/{courseId}/modules/{moduleId}': ['scormPackage'],
  'POST /api/v1/scorm/courses/{courseId}/modules/{moduleId}/actions': ['scormPackage'],
  'GET /scorm/v1/runtime.js': EVERYONE,

  'POST /api/v1/sign-in-cards/preview': MANAGERS,
  'POST /api/v1/sign-in-cards/sheets': MANAGERS,
  'POST /api/v1/sign-in-cards': MANAGERS,
  'GET /api/v1/members/{memberId}/sign-in-card': OVERSEERS,
  'DELETE /api/v1/members/{memberId}/sign-in-card': MANAGERS,

  'POST /api/v1/member-actions': MANAGERS,
  'GET /api/v1/members/{memberId}': [...OVERSEERS, ...KEY],
  'GET /api/v1/members/{memberId}/certificates/{certificateId}/pdf': [...OVERSEERS, ...KEY],
  'PUT /api/v1/members/{memberId}/courses/{courseId}/auto-reset': MANAGERS,
  'GET /api/v1/team': MANAGERS,
  'GET /api/v1/team/members': OVERSEERS,
  'GET /api/v1/team/unassigned': MANAGERS,
  'PUT /api/v1/team/auto-reset': MANAGERS,

  // Its credential is a signature, which the billing tests try.
  'POST /stripe/webhook': EVERYONE,
  'POST /api/v1/billing/checkouts': SIGNED_IN,
  'GET /api/v1/billing/checkouts/{checkoutId}': EVERYONE.filter(
    (name) => 'Cookie' in callers[name] && name !== 'card',
  ),
  'GET /api/v1/billing/subscription': ADMINS,
  'POST /api/v1/billing/portal': ADMINS,
  'GET /api/v1/billing/invoices': ADMINS,
  'POST /api/v1/billing/seat-offers': ADMINS,
  'PUT /api/v1/billing/seats': ADMINS,
  'POST /api/v1/organisation/erase': ADMINS,

  'POST /api/v1/provider/organisations/{organisationId}/refund': QUINL,
  'GET /api/v1/provider/quote-requests': QUINL,
  'DELETE /api/v1/provider/quote-requests/{requestId}': QUINL,
  'GET /api/v1/provider/stats': QUINL,
  'GET /api/v1/provider/analytics': QUINL,
  'GET /api/v1/provider/users': QUINL,
  'POST /api/v1/provider/users': QUINL,
  'POST /api/v1/provider/user-actions': QUINL,
  'GET /api/v1/provider/organisations': QUINL,
  'PATCH /api/v1/provider/organisations/{organisationId}': QUINL,
  'POST /api/v1/provider/organisations/{organisationId}/erase': QUINL,
  'PUT /api/v1/provider/organisations/{organisationId}/subscription': QUINL,
  'GET /api/v1/provider/settings': QUINL,
  'PATCH /api/v1/provider/settings': QUINL,
  'POST /api/v1/provider/test-email': QUINL,
  'GET /api/v1/provider/failed-deliveries': QUINL,
  'POST /api/v1/provider/failed-deliveries/{deliveryId}/retry': QUINL,
  'GET /api/v1/security/events': QUINL,
  'GET /api/v1/security/summary': QUINL,

  // Last, because they end the sessions above.
  'POST /api/v1/me/sign-out': LEARNER,
  'POST /api/v1/auth/sign-out': EVERYONE,
};

const PARAMS: Record<string, string> = { courseId: BASICS, moduleId: 'introduction' };
const { routes } = productRoutes();
const nameOf = ({ method, path }: (typeof routes)[number]) => `${method.toUpperCase()} ${path}`;

it('lists every route, and no other', () => {
  expect(Object.keys(TABLE).sort()).toEqual(routes.map(nameOf).sort());
});

it.each(Object.entries(TABLE))('%s admits only its callers', async (name, allowed) => {
  const [method, pattern] = name.split(' ') as [string, string];
  const path = pattern.replace(/\{(\w+)\}/g, (_, param) => PARAMS[param] ?? 'unknown');
  const { scheme, scope, usesCookie } = routes.find((each) => nameOf(each) === name)!.access;
  const admitted: Caller[] = [];
  for (const caller of EVERYONE) {
    // The body is broken, so a refusal shows that the guard came first, and a pass changes nothing.
    const { status, headers, body } = await fetch(server.url + path, {
      method,
      headers: callers[caller],
      body: method === 'GET' ? undefined : '{broken',
      redirect: 'manual',
    });
    await body?.cancel();
    expect(status, caller).toBeLessThan(500);
    if (status !== 401 && status !== 403) admitted.push(caller);
    // To any route that does not list it, a card's cookie is no credential at all.
    const isNobody = caller === 'card' && !allowed.includes(caller);
    const held = 'Cookie' in callers[caller] && !isNobody ? 'session' : caller;
    const isKnown = scheme === null || scheme === held || (!!scope && held === 'apiKey');
    expect(status === 401, caller).toBe(!isKnown);
    expect(headers.has('Access-Control-Allow-Origin'), caller).toBe(!usesCookie);
  }
  // A package calls from its LMS's origin, and the API's cookie routes take no change from there.
  const isCrossSite = (caller: Caller) =>
    usesCookie && method !== 'GET' && path.startsWith('/api/') && 'Origin' in callers[caller];
  expect(admitted.sort()).toEqual(allowed.filter((caller) => !isCrossSite(caller)).sort());
});
