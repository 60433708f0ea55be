import { brandSettingsSchema, brandSchema } from '@cybershield/core';
import { z } from 'zod';
import { DOWNLOADS_PER_MINUTE, pdfReply } from '../../learning/certificates/print';
import { draftBrand } from '../../people/branding/operations';
import { requireOrganisation } from '../../people/organisations/operations';
import { type MemberActor, entitled } from '../../people/sessions/guards';
import type { Deps } from '../../platform/deps';
import { type Route, route } from '../../platform/http/route';
import { perMinute } from '../../platform/limits/per-minute';
import { sampleMail, sampleCertificate } from './samples';

const path = '/api/v1/organisation/brand';

const nameOf = async (deps: Deps, { organisationId }: MemberActor) =>
  (await requireOrganisation(deps, organisationId)).name;

export function brandPreviewRoutes(): Route[] {
  const countSample = perMinute(DOWNLOADS_PER_MINUTE, 'sample certificates');
  return [
    route(
      {
        method: 'post',
        path: `${path}/preview`,
        access: entitled('admin'),
        body: brandSettingsSchema,
        docs: {
          id: 'previewBrand',
          summary: 'See the brand and an e-mail that settings would make, saving nothing',
          reply: z.object({
            brand: brandSchema,
            mail: z.object({ subject: z.string(), html: z.string() }),
          }),
        },
      },
      async ({ deps, actor, body }) => {
        const brand = await draftBrand(deps, actor.organisationId, body);
        return { brand, mail: await sampleMail(deps, brand, await nameOf(deps, actor)) };
      },
    ),
    route(
      {
        method: 'post',
        path: `${path}/sample-certificate`,
        access: entitled('admin'),
        body: brandSettingsSchema,
        docs: {
          id: 'previewCertificate',
          summary: 'Download the certificate that settings would make, saving nothing',
          reply: 'application/pdf',
        },
      },
      async ({ c, deps, actor, body }) => {
        await countSample(actor.id);
        const brand = await draftBrand(deps, actor.organisationId, body);
        return pdfReply(
          c,
          await sampleCertificate(deps, brand, await nameOf(deps, actor)),
          'Sample',
        );
      },
    ),
  ];
}
