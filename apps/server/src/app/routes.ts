import { anyone } from '../people/access/guards';
import { publicAccountRoutes } from '../people/accounts/public-routes';
import { accountRoutes } from '../people/accounts/routes';
import { apiKeyRoutes } from '../people/api-keys/routes';
import { assetRoutes } from '../web/assets/routes';
import { assignmentRoutes } from '../programme/assignments/routes';
import { auditRoutes } from '../reporting/audit/routes';
import { billingRoutes } from '../billing/subscriptions/routes';
import { brandRoutes } from '../people/branding/routes';
import { certificateRoutes } from '../learning/certificates/routes';
import { evidenceRoutes } from '../reporting/evidence/routes';
import { errorCodeSchema } from '../platform/http/api-error';
import { fixedJson } from '../platform/http/fixed-json';
import { openApiDocument } from '../platform/http/openapi';
import { route, type Route } from '../platform/http/route';
import { importRoutes } from '../admin/imports/routes';
import { invitationRoutes } from '../people/invitations/routes';
import { learningRoutes } from '../learning/progress/routes';
import { ltiRoutes } from '../integrations/lti/routes';
import { memberKeyRoutes } from '../admin/members/key-routes';
import { memberRoutes } from '../admin/members/routes';
import { mfaRoutes } from '../people/mfa/routes';
import { monitoringRoutes } from '../platform/monitoring/routes';
import { organisationRoutes } from '../admin/organisations/routes';
import { previewRoutes } from '../learning/preview/routes';
import { pricingRoutes } from '../billing/pricing/routes';
import { programmeRoutes } from '../programme/settings/routes';
import { providerRoutes } from '../admin/provider/routes';
import { settingsRoutes } from '../admin/provider/settings-routes';
import { recordRoutes } from '../integrations/records/routes';
import { referenceRoute } from '../web/reference/routes';
import { refresherRoutes } from '../programme/refreshers/routes';
import { reminderRoutes } from '../programme/reminders/routes';
import { reportRoutes } from '../reporting/reports/routes';
import { resetRoutes } from '../programme/resets/routes';
import { salesRoutes } from '../billing/sales/routes';
import { scormRoutes } from '../integrations/scorm/routes';
import { sessionRoutes } from '../people/sessions/routes';
import { teamRoutes } from '../people/teams/routes';
import { tokenRoutes } from '../people/tokens/routes';
import { webRoutes } from '../web/pages/routes';
import { webhookEventSchema } from '../integrations/webhooks/events';
import { webhookRoutes } from '../integrations/webhooks/routes';

/** Every route of the product, with the OpenAPI document that describes them. */
export function productRoutes(): { routes: Route[]; readonly document: object } {
  const described = [
    ...monitoringRoutes(),
    ...tokenRoutes,
    ...learningRoutes,
    ...previewRoutes(),
    ...certificateRoutes(),
    ...publicAccountRoutes,
    ...sessionRoutes,
    ...mfaRoutes,
    ...accountRoutes,
    ...invitationRoutes,
    ...organisationRoutes,
    ...brandRoutes(),
    ...apiKeyRoutes,
    ...ltiRoutes(),
    ...scormRoutes(),
    ...memberRoutes,
    ...memberKeyRoutes,
    ...importRoutes(),
    ...recordRoutes,
    ...webhookRoutes,
    ...teamRoutes,
    ...resetRoutes,
    ...programmeRoutes,
    ...assignmentRoutes,
    ...reminderRoutes,
    ...refresherRoutes,
    ...reportRoutes,
    ...evidenceRoutes(),
    ...auditRoutes,
    ...providerRoutes,
    ...settingsRoutes,
    ...pricingRoutes,
    ...billingRoutes(),
    ...salesRoutes,
    ...assetRoutes,
    ...webRoutes,
  ];
  // Writing the document is a third of the work of starting, so it waits until it is asked for.
  let written: object | undefined;
  const document = () =>
    (written ??= openApiDocument(described, [errorCodeSchema, webhookEventSchema]));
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
