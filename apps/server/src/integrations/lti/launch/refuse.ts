import { and, eq, sql } from 'drizzle-orm';
import { decodeJwt } from 'jose';
import { auditEvent } from '../../../platform/audit/record';
import { findBrand } from '../../../people/branding/find';
import type { Deps } from '../../../platform/deps';
import { ApiError, ERROR_STATUS } from '../../../platform/http/api-error';
import { perMinute } from '../../../platform/limits/per-minute';
import { adminContacts } from '../../../people/organisations/contacts';
import { LtiProblem } from '../diagnostics/problems';
import { eventChange, newReference } from '../diagnostics/record';
import { ABOUT_ACCESS, refusalPage } from '../pages/refusal';
import { ltiConnections } from '../tables';
import type { LtiRequest, LtiEndpoint } from './request';

/** Anyone can cause a refusal, so past these it reaches only the log. */
const LISTED_PER_MINUTE = 120;
const AUDITED_PER_MINUTE = 10;

const TITLES = {
  launch: 'Your training could not be opened',
  registration: 'Your LMS is not connected yet',
};

function asProblem(error: unknown): LtiProblem {
  if (error instanceof LtiProblem) return error;
  if (!(error instanceof ApiError) || ERROR_STATUS[error.code] >= 500)
    return new LtiProblem('SERVICE_FAILED');
  if (error.code === 'RATE_LIMITED') return new LtiProblem('TOO_MANY_LOGINS');
  const code = ABOUT_ACCESS.find((each) => each === error.code);
  return code ? new LtiProblem(code) : new LtiProblem('REQUEST_INVALID', error.message);
}

/** Whose launch it claims to be, unchecked. That decides only where its refusal is listed. */
async function claimedBy({ database }: Deps, token = ''): Promise<{ id: string }[]> {
  try {
    const { iss, aud } = decodeJwt(token);
    const claims = (field: string, value: unknown) =>
      eq(sql`${ltiConnections.platform} ->> ${field}`, String(value));
    const where = and(claims('issuer', iss), claims('clientId', [aud].flat()[0]));
    return await database.orm
      .select({ id: ltiConnections.id })
      .from(ltiConnections)
      .where(where)
      .limit(5);
  } catch {
    return [];
  }
}

const isWithin = (counting: Promise<unknown>) =>
  counting.then(
    () => true,
    () => false,
  );

/** Turns whatever went wrong at an endpoint into a page, a reference and a diagnostics entry. */
export function createRefuser() {
  const countListed = perMinute(LISTED_PER_MINUTE, 'refusals');
  const countAudited = perMinute(AUDITED_PER_MINUTE, 'refusals');

  async function record(
    { deps, author, fields, connection }: LtiRequest,
    kind: LtiEndpoint['kind'],
    { code, detail, message: reason }: LtiProblem,
    reference: string,
  ) {
    if (!(await isWithin(countListed(connection?.id ?? '')))) return;
    const { write } = deps.database;
    const owners = connection ? [connection] : await claimedBy(deps, fields.id_token);
    if (owners.length > 0) {
      const event = { kind, problem: code, detail };
      await write(owners.map(({ id }) => eventChange(deps, id, event, reference)));
    } else if (await isWithin(countAudited(''))) {
      const unowned = { type: 'lms.refused', organisationId: null, subjectId: reference };
      await write([auditEvent(deps, author, { ...unowned, details: { reference, reason } })]);
    }
  }

  return async (ltiRequest: LtiRequest, kind: LtiEndpoint['kind'], error: unknown) => {
    const { c, deps, connection } = ltiRequest;
    const problem = asProblem(error);
    const { code, detail } = problem;
    const reference = newReference();
    const ids = { requestId: c.get('requestId'), reference };
    const logFault = (err: unknown) => deps.log.error({ err, ...ids }, 'LTI request failed');
    if (code === 'SERVICE_FAILED') logFault(error);
    else deps.log.info({ ...ids, code, detail, connection: connection?.id }, 'LTI refusal');
    // The database may be what has failed, and the page must still be shown.
    await record(ltiRequest, kind, problem, reference).catch(logFault);
    const isVouchedFor = connection && ABOUT_ACCESS.includes(code);
    const contacts = isVouchedFor ? await adminContacts(deps, connection.organisationId) : [];
    const brand = await findBrand(deps, connection?.organisationId).catch(() => null);
    return refusalPage(c, problem, { title: TITLES[kind], reference, contacts, brand });
  };
}
