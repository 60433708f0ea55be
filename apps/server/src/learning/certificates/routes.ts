import { certificateSchema } from '@cybershield/core';
import { z } from 'zod';
import { anyLearner, orKeyWith } from '../../people/access/guards';
import { findBrand } from '../../people/branding/find';
import { brandedPage } from '../../people/branding/masthead';
import type { Deps } from '../../platform/deps';
import type { RequestContext } from '../../platform/http/context';
import { pageReply } from '../../platform/http/page';
import { DONE, doneSchema, route, type Route } from '../../platform/http/route';
import { perMinute } from '../../platform/limits/per-minute';
import { nameSchema } from '../../people/members/fields';
import { requireOverseen } from '../../people/members/scope';
import { entitled, withRole } from '../../people/sessions/guards';
import { anyone } from '../../platform/http/access';
import { correctName } from './correct';
import {
  findByVerifyToken,
  listCertificates,
  requireCertificate,
  type CertificateOwner,
} from './find';
import { DOWNLOADS_PER_MINUTE, pdfReply, printCertificate } from './print';
import { verificationPage } from './verification-page';

const memberCertificate = z.object({ memberId: z.string(), certificateId: z.string() });

async function download(c: RequestContext, deps: Deps, owner: CertificateOwner, id: string) {
  const { organisationId, ...certificate } = await requireCertificate(deps, owner, id);
  const pdf = await printCertificate(deps, certificate, await findBrand(deps, organisationId));
  return pdfReply(c, pdf, certificate.name);
}

export function certificateRoutes(): Route[] {
  const countDownload = perMinute(DOWNLOADS_PER_MINUTE, 'certificate downloads');
  return [
    route(
      {
        method: 'get',
        path: '/api/v1/me/certificates',
        access: anyLearner,
        query: z.object({
          limit: z.coerce.number().int().min(1).max(100).default(10),
          offset: z.coerce.number().int().min(0).default(0),
        }),
        docs: {
          id: 'listCertificates',
          summary: "List the learner's certificates, newest first",
          reply: z.object({ certificates: z.array(certificateSchema), total: z.int() }),
        },
      },
      ({ deps, actor, query }) => listCertificates(deps, actor, query),
    ),
    route(
      {
        method: 'get',
        path: '/api/v1/me/certificates/{certificateId}/pdf',
        access: anyLearner,
        params: z.object({ certificateId: z.string() }),
        docs: {
          id: 'downloadCertificate',
          summary: 'Download a certificate as an A5 PDF',
          reply: 'application/pdf',
        },
      },
      async ({ c, deps, actor, params }) => {
        await countDownload(actor.id);
        return download(c, deps, actor, params.certificateId);
      },
    ),
    route(
      {
        method: 'get',
        path: '/api/v1/members/{memberId}/certificates/{certificateId}/pdf',
        access: orKeyWith('records:read', withRole('admin', 'viewer', 'manager')),
        params: memberCertificate,
        docs: {
          id: 'downloadMemberCertificate',
          summary: "Download a member's certificate",
          reply: 'application/pdf',
        },
      },
      async ({ c, deps, actor, params }) => {
        await countDownload(actor.id);
        const { id } = await requireOverseen(deps, actor, params.memberId);
        return download(c, deps, { id }, params.certificateId);
      },
    ),
    route(
      {
        method: 'patch',
        path: '/api/v1/members/{memberId}/certificates/{certificateId}',
        access: entitled('admin'),
        params: memberCertificate,
        body: z.object({ name: nameSchema }),
        docs: { id: 'correctCertificate', summary: 'Correct the name on it', reply: doneSchema },
      },
      async ({ deps, actor, params, body }) => {
        const member = await requireOverseen(deps, actor, params.memberId);
        return correctName(deps, actor, member, params.certificateId, body.name).then(DONE);
      },
    ),
    route(
      {
        method: 'get',
        path: '/certificates/{token}',
        access: anyone,
        params: z.object({ token: z.string() }),
      },
      async ({ c, deps, params }) => {
        const certificate = await findByVerifyToken(deps, params.token);
        const brand = await findBrand(deps, certificate?.organisationId);
        const page = brandedPage(verificationPage(certificate), brand);
        return pageReply(c, page, certificate ? 200 : 404);
      },
    ),
  ];
}
