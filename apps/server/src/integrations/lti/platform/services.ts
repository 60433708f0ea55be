import { createPrivateKey, randomUUID } from 'node:crypto';
import LinkHeader from 'http-link-header';
import { SignJWT } from 'jose';
import { z } from 'zod';
import type { Deps } from '../../../platform/deps';
import type { Answer, Outgoing } from '../../../platform/outbound/guarded-fetch';
import { signingKey } from '../connections/keys';
import { LtiProblem, type ProblemCode } from '../diagnostics/problems';
import type { Registered } from '../tables';
import { callLms, readReply, refusalBy } from './call';
import { defineCache } from './cache';

const MOST_PAGES = 500;
/** Moodle gives a whole class as one page. */
const MOST_PAGE_BYTES = 16 * 1024 * 1024;
const ALL_PAGES_MS = 60_000;

const tokenSchema = z.object({
  access_token: z.string().regex(/^[\x21-\x7e]+$/),
  expires_in: z.coerce.number().catch(3600),
});
type Token = z.infer<typeof tokenSchema>;
const cachedToken = defineCache<Token>(
  ({ expires_in }) => (Math.min(expires_in, 3600) - 60) * 1000,
);

async function fetchToken(deps: Deps, { id, platform }: Registered, scope: string) {
  const key = await signingKey(deps, id);
  const now = Math.floor(deps.clock() / 1000);
  const { clientId, tokenUrl, tokenAudience: aud = tokenUrl } = platform;
  // Issued a little early, for an LMS whose clock is behind ours.
  const claims = { iss: clientId, sub: clientId, aud, iat: now - 30, exp: now + 240 };
  const assertion = await new SignJWT({ ...claims, jti: randomUUID() })
    .setProtectedHeader({ alg: 'RS256', typ: 'JWT', kid: key.id })
    .sign(createPrivateKey(key.pem));
  const answer = await callLms(deps, tokenUrl, {
    headers: { 'Content-Type': 'application/x-www-form-urlencoded', Accept: 'application/json' },
    body: new URLSearchParams({
      grant_type: 'client_credentials',
      client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
      client_assertion: assertion,
      scope,
    }).toString(),
  });
  if (!answer.ok) throw refusalBy(deps, answer, 'TOKEN_REFUSED');
  return readReply(answer, tokenSchema);
}

/** Calls one of the LMS's services, with a new access token if it refuses the one we hold. */
export function serviceOf(deps: Deps, connection: Registered, scope: string) {
  const key = JSON.stringify([connection.id, connection.platform, scope]);
  const cached = (stale?: Token) =>
    cachedToken(deps, key, () => fetchToken(deps, connection, scope), stale);

  return async (url: string, outgoing: Outgoing): Promise<Answer> => {
    const send = ({ access_token }: Token) =>
      callLms(deps, url, {
        ...outgoing,
        headers: { ...outgoing.headers, Authorization: `Bearer ${access_token}` },
      });
    const token = await cached();
    const answer = await send(token);
    if (answer.status !== 401) return answer;
    const again = await send(await cached(token));
    if (again.status === 401) throw refusalBy(deps, again, 'TOKEN_REFUSED');
    return again;
  };
}

function nextPage({ headers }: Answer, url: string): string | undefined {
  let next: URL;
  try {
    const [link] = LinkHeader.parse(String(headers.link ?? '')).rel('next');
    if (!link) return undefined;
    next = new URL(link.uri, url);
  } catch {
    throw new LtiProblem('LMS_REPLY_INVALID', 'Its Link header is faulty.');
  }
  // The access token goes with each page.
  if (next.origin === new URL(url).origin) return next.href;
  throw new LtiProblem('LMS_REPLY_INVALID', 'Its next page is on another site.');
}

/** Every page of a list. */
export async function readPages<Page>(
  deps: Deps,
  service: ReturnType<typeof serviceOf>,
  list: { url: string; mediaType: string; schema: z.ZodType<Page>; ifRefused: ProblemCode },
): Promise<Page[]> {
  const pages: Page[] = [];
  const deadline = performance.now() + ALL_PAGES_MS;
  const outgoing = { headers: { Accept: list.mediaType }, mostBytes: MOST_PAGE_BYTES };
  for (let url: string | undefined = list.url; url;) {
    if (pages.length === MOST_PAGES || performance.now() > deadline) {
      throw new LtiProblem(
        'LMS_REPLY_INVALID',
        `The list had not ended after ${pages.length} pages.`,
      );
    }
    const answer = await service(url, outgoing);
    if (!answer.ok) throw refusalBy(deps, answer, list.ifRefused);
    pages.push(readReply(answer, list.schema));
    url = nextPage(answer, url);
  }
  return pages;
}
