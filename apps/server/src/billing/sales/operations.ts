import { randomUUID } from 'node:crypto';
import { isoTime, type QuoteRequest } from '@cybershield/core';
import { and, desc, eq } from 'drizzle-orm';
import { MAIL_LIMIT } from '../../people/accounts/register';
import { auditEvent, type Author } from '../../platform/audit/record';
import { matches } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { readPage, type ListQuery } from '../../platform/http/paging';
import { defineLimit } from '../../platform/limits/limit';
import { queueMail } from '../../platform/mail/queue-mail';
import { members } from '../../people/members/tables';
import { readOperator } from '../../people/operator/operations';
import { PROVIDER } from '../../people/organisations/tables';
import { quoteRequests } from './tables';

const requests = defineLimit({ name: 'quote-request', ...MAIL_LIMIT, perAddress: 10 });
const about = (subjectId: string) => ({ organisationId: null, subjectId });

/** Sales, or until the operator has given an address, every quinl. */
async function salesTeam(deps: Deps): Promise<{ name: string; email: string }[]> {
  const { salesEmail, contactEmail } = await readOperator(deps);
  if (salesEmail || contactEmail) return [{ name: 'Sales', email: salesEmail || contactEmail }];
  const quinls = await deps.database.orm
    .select()
    .from(members)
    .where(and(eq(members.organisationId, PROVIDER.id), eq(members.status, 'active')));
  return quinls.flatMap(({ name, email }) => (email ? [{ name, email }] : []));
}

export async function requestQuote(
  deps: Deps,
  visitor: Author,
  { website, ...request }: QuoteRequest,
) {
  const { orm, write } = deps.database;
  const { name, email, organisationName, seats, message } = request;
  await requests.take(deps, visitor, email, about(''));
  if (website) throw new ApiError('SECURITY_CHECK_FAILED', 'Security validation failed');
  const id = randomUUID();
  const content = {
    subject: `Quote request: ${organisationName}, ${seats} users`,
    heading: 'A request for a quote',
    paragraphs: [
      `${name} (${email}) of ${organisationName} would like a quote for ${seats} users.`,
      ...message.split(/\n+/).filter(Boolean),
    ],
    action: {
      label: 'See all requests',
      url: `${deps.settings.baseUrl}/dashboard/quinl?tab=quotes`,
    },
  };
  await write([
    orm.insert(quoteRequests).values({ id, ...request, createdAt: deps.clock() }),
    ...(await salesTeam(deps)).map((to) => queueMail(deps, to, content)),
    auditEvent(deps, visitor, { type: 'quote.requested', ...about(id) }),
  ]);
}

export async function listQuoteRequests({ database: { orm } }: Deps, query: ListQuery) {
  const { name, email, organisationName, createdAt, id } = quoteRequests;
  const where = matches(query.search, name, email, organisationName);
  return readPage(query, await orm.$count(quoteRequests, where), async (limit, offset) => {
    const rows = await orm
      .select()
      .from(quoteRequests)
      .where(where)
      .orderBy(desc(createdAt), id)
      .limit(limit)
      .offset(offset);
    return rows.map((row) => ({ ...row, createdAt: isoTime(row.createdAt) }));
  });
}

export async function deleteQuoteRequest(deps: Deps, author: Author, id: string): Promise<void> {
  const { orm, write } = deps.database;
  const row = eq(quoteRequests.id, id);
  if (!(await orm.$count(quoteRequests, row))) {
    throw new ApiError('NOT_FOUND', 'That request has already been deleted.');
  }
  await write([
    orm.delete(quoteRequests).where(row),
    auditEvent(deps, author, { type: 'quote.removed', ...about(id) }),
  ]);
}
