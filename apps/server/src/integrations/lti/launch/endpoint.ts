import type { Author } from '../../../platform/audit/record';
import type { RequestContext } from '../../../platform/http/context';
import { bodyOf, MAX_BODY_BYTES } from '../../../platform/http/input';
import { route, type Access, type Route } from '../../../platform/http/route';
import { perMinute } from '../../../platform/limits/per-minute';
import { visitorOf } from '../../../people/sessions/actor';
import { findConnection } from '../connections/find';
import { createRefuser } from './refuse';
import type { LtiRequest, LtiEndpoint } from './request';

/** High enough for a whole college behind one address. */
const REQUESTS_PER_MINUTE = 3000;

/** These routes check their own credentials, and answer a browser with a page. */
const anyBrowser: Access<Author> = {
  scheme: null,
  usesCookie: true,
  bodyBytes: MAX_BODY_BYTES,
  admit: visitorOf,
};

/** Open edX joins its parameters to ours with a second "?", which none of our own values holds. */
function queryOf(c: RequestContext): LtiRequest['fields'] {
  const query = new URL(c.req.url).search.replace(/^(\?(?:connection|invitation)=[^&?]*)\?/, '$1&');
  return Object.fromEntries(new URLSearchParams(query));
}

/** Routes for the endpoints of a launch, where a refusal is a page, a reference and a diagnostics entry. */
export function endpointRoutes(endpoints: LtiEndpoint[]): Route[] {
  const countRequest = perMinute(REQUESTS_PER_MINUTE, 'LTI requests from one address');
  const refuse = createRefuser();

  return endpoints.flatMap((endpoint) =>
    (['get', 'post'] as const).map((method) =>
      route(
        { method, path: endpoint.path, access: anyBrowser },
        async ({ c, deps, actor: author }) => {
          const ltiRequest: LtiRequest = {
            c,
            deps,
            author,
            fields: queryOf(c),
            connection: undefined,
          };
          try {
            await countRequest(c.get('address'));
            const form = new URLSearchParams(method === 'post' ? String(await bodyOf(c)) : '');
            ltiRequest.fields = { ...Object.fromEntries(form), ...ltiRequest.fields };
            ltiRequest.connection = await findConnection(
              deps,
              endpoint.connectionId(ltiRequest.fields) ?? '',
            );
            return await endpoint.enter(ltiRequest);
          } catch (error) {
            return refuse(ltiRequest, endpoint.kind, error);
          }
        },
      ),
    ),
  );
}
