import { apiKeyWith } from '../../people/access/guards';
import { pageOf } from '../../platform/http/paging';
import { route } from '../../platform/http/route';
import {
  certificateRowSchema,
  listAllCertificates,
  listProgress,
  progressRowSchema,
  recordsQuery,
} from './list';

const reading = { method: 'get', access: apiKeyWith('records:read'), query: recordsQuery } as const;

/** An organisation's records stay readable through a lapse. */
export const recordRoutes = [
  route(
    {
      ...reading,
      path: '/api/v1/progress',
      isReport: true,
      docs: {
        id: 'listProgress',
        summary: "List members' progress in each course that they have opened",
        reply: pageOf(progressRowSchema),
      },
    },
    ({ deps, actor, query }) => listProgress(deps, actor.organisationId, query),
  ),
  route(
    {
      ...reading,
      path: '/api/v1/certificates',
      isReport: true,
      docs: {
        id: 'listAllCertificates',
        summary: "List the organisation's certificates",
        reply: pageOf(certificateRowSchema),
      },
    },
    ({ deps, actor, query }) => listAllCertificates(deps, actor.organisationId, query),
  ),
];
