import { fixedJson } from '../platform/http/fixed-json';
import { route, type Route } from '../platform/http/route';
import { publicDocument } from '../web/reference/public-document';
import { referenceRoute } from '../web/reference/routes';
import { webhookEventSchema } from '../integrations/webhooks/events';
import { anyone } from '../platform/http/access';
import { DOMAINS } from './domains';

/** Every route of the product, with the OpenAPI document of the public ones. */
export function productRoutes(): { routes: Route[]; readonly document: object } {
  const described = DOMAINS.flatMap((domain) => domain.routes());
  // Writing the document is a third of the work of starting, so it waits until it is asked for.
  let written: object | undefined;
  const document = () => (written ??= publicDocument(described, webhookEventSchema));
  const documentRoute = route(
    { method: 'get', path: '/api/v1/openapi.json', access: anyone },
    ({ c }) => fixedJson(c, document()),
  );
  return {
    routes: [...described, documentRoute, referenceRoute(document)],
    get document() {
      return document();
    },
  };
}
