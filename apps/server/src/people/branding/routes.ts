import { brandSchema, brandSettingsSchema, logoSchema } from '@cybershield/core';
import { z } from 'zod';
import { anyLearner } from '../access/guards';
import { ApiError } from '../../platform/http/api-error';
import { DONE, doneSchema, route, type Route } from '../../platform/http/route';
import { perMinute } from '../../platform/limits/per-minute';
import { entitled, withRole } from '../sessions/guards';
import { anyone } from '../../platform/http/access';
import { findBrand, findPublicBrand } from './find';
import { findLogoFile, findSettings, removeBrand, saveBrand, uploadLogo } from './operations';

const path = '/api/v1/organisation/brand';
export const brandReply = z.object({ brand: z.union([brandSchema, z.null()]) });
const UPLOAD_BYTES = 2 * 1024 * 1024;
const UPLOADS_PER_MINUTE = 20;

const LOGO_HEADERS = {
  'Cache-Control': 'public, max-age=31536000, immutable',
  // Opened by its address, an SVG is a page. This leaves it no scripts, forms, requests or origin.
  'Content-Security-Policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
  'Cross-Origin-Resource-Policy': 'cross-origin',
};

export function brandRoutes(): Route[] {
  const countUpload = perMinute(UPLOADS_PER_MINUTE, 'logo uploads');
  return [
    route(
      {
        method: 'get',
        path: '/api/v1/me/brand',
        access: anyLearner,
        docs: { id: 'getBrand', summary: "Get the learner's brand", reply: brandReply },
      },
      async ({ deps, actor }) => ({ brand: await findBrand(deps, actor.organisationId) }),
    ),
    route(
      {
        method: 'get',
        path: '/api/v1/brands/{organisationId}',
        access: anyone,
        params: z.object({ organisationId: z.string() }),
        docs: {
          id: 'getPublicBrand',
          summary: "Get an organisation's brand, without its signatory and contact",
          reply: brandReply,
        },
      },
      async ({ deps, params }) => ({ brand: await findPublicBrand(deps, params.organisationId) }),
    ),
    route(
      { method: 'get', path: '/logos/{id}', access: anyone, params: z.object({ id: z.string() }) },
      async ({ c, deps, params }) => {
        const logo = await findLogoFile(deps, params.id);
        if (!logo) throw new ApiError('NOT_FOUND', 'There is no such logo.');
        const headers = { ...LOGO_HEADERS, 'Content-Type': logo.type };
        return c.body(new Uint8Array(logo.file), 200, headers);
      },
    ),
    route(
      {
        method: 'get',
        path,
        access: withRole('admin'),
        docs: {
          id: 'getBrandSettings',
          summary: "Get your organisation's brand, and the settings that make it",
          reply: brandReply.extend({ settings: z.union([brandSettingsSchema, z.null()]) }),
        },
      },
      async ({ deps, actor: { organisationId } }) => ({
        settings: await findSettings(deps, organisationId),
        brand: await findBrand(deps, organisationId),
      }),
    ),
    route(
      {
        method: 'put',
        path,
        access: entitled('admin'),
        body: brandSettingsSchema,
        docs: { id: 'setBrand', summary: 'Set the brand', reply: doneSchema },
      },
      ({ deps, actor, body }) => saveBrand(deps, actor, actor.organisationId, body).then(DONE),
    ),
    route(
      {
        method: 'delete',
        path,
        access: withRole('admin'),
        docs: { id: 'removeBrand', summary: 'Go back to no brand', reply: doneSchema },
      },
      ({ deps, actor }) => removeBrand(deps, actor, actor.organisationId).then(DONE),
    ),
    route(
      {
        method: 'post',
        path: `${path}/logos`,
        access: entitled('admin'),
        body: z.object({
          file: z.base64().meta({ description: 'A PNG, JPEG or SVG.' }),
          print: z.base64().meta({ description: 'The same as a PNG, for e-mails and PDFs.' }),
        }),
        bodyLimit: UPLOAD_BYTES,
        docs: { id: 'uploadLogo', summary: 'Upload a logo for the brand', reply: logoSchema },
      },
      async ({ deps, actor, body }) => {
        await countUpload(actor.id);
        const [file, print] = [Buffer.from(body.file, 'base64'), Buffer.from(body.print, 'base64')];
        return uploadLogo(deps, actor, actor.organisationId, { file, print });
      },
    ),
  ];
}
