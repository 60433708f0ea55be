import { join } from 'node:path';
import { newScormPackageSchema, scormVersionSchema, timeSchema } from '@cybershield/core';
import { z } from 'zod';
import { sendEntryScript } from '../../web/assets/send-file';
import { attachment } from '../../platform/http/attachment';
import { DONE, doneSchema, route, type Route } from '../../platform/http/route';
import { externalIdSchema } from '../../people/members/fields';
import { entitled, withRole } from '../../people/sessions/guards';
import { tokenSchema } from '../../people/tokens/routes';
import { anyone } from '../../platform/http/access';
import { admitLearner } from './admit';
import { withPackageCredential } from './credential';
import { createPackage, listPackages, requirePackage, revokePackage } from './operations';
import { scormPreviewRoutes } from './preview-routes';
import { zipPackage } from './zip';

const path = '/api/v1/organisation/scorm-packages';
const params = z.object({ packageId: z.string() });

const packageSchema = z
  .object({
    id: z.string(),
    courseId: z.string(),
    title: z.string(),
    version: scormVersionSchema,
    origin: z.string(),
    isOriginAllowed: z.boolean().meta({ description: 'While false, the package does not open.' }),
    createdAt: timeSchema,
    lastUsedAt: timeSchema.nullable().meta({ description: 'To within a minute.' }),
    revokedAt: timeSchema.nullable(),
  })
  .meta({ id: 'ScormPackage' });

export const scormRoutes = (): Route[] => [
  route(
    {
      method: 'get',
      path,
      access: withRole('admin'),
      docs: {
        id: 'listScormPackages',
        summary: 'List SCORM packages, newest first',
        reply: z.object({ packages: z.array(packageSchema) }),
      },
    },
    async ({ deps, actor }) => ({ packages: await listPackages(deps, actor) }),
  ),
  route(
    {
      method: 'post',
      path,
      access: entitled('admin'),
      body: newScormPackageSchema,
      docs: {
        id: 'createScormPackage',
        summary: "Make a SCORM package for one course, and allow its LMS's origin",
        reply: packageSchema,
      },
    },
    ({ deps, actor, body }) => createPackage(deps, actor, body),
  ),
  route(
    {
      method: 'get',
      path: `${path}/{packageId}/zip`,
      access: withRole('admin'),
      params,
      docs: { id: 'downloadScormPackage', summary: 'Download a package', reply: 'application/zip' },
    },
    async ({ c, deps, actor, params }) => {
      const found = await requirePackage(deps, actor, params.packageId);
      const { title, zip } = await zipPackage(deps, found);
      return c.body(new Uint8Array(zip), 200, {
        'Content-Type': 'application/zip',
        'Content-Disposition': attachment(title, `-SCORM-${found.version}.zip`),
      });
    },
  ),
  route(
    {
      method: 'delete',
      path: `${path}/{packageId}`,
      access: withRole('admin'),
      params,
      docs: {
        id: 'revokeScormPackage',
        summary: 'Revoke a package and its learner tokens',
        reply: doneSchema,
      },
    },
    ({ deps, actor, params }) => revokePackage(deps, actor, params.packageId).then(DONE),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/scorm/learner-token',
      access: withPackageCredential('tokens'),
      body: z.object({
        learnerId: externalIdSchema,
        name: z.string().nullish().meta({ description: 'As the LMS gives it: "Last, First".' }),
        secret: z.string().max(200).nullish().meta({
          description: 'From an earlier reply. Without one that fits, a new, empty attempt starts.',
        }),
        resumeOnly: z
          .boolean()
          .optional()
          .meta({ description: 'Answers 404 in place of starting an attempt.' }),
      }),
      docs: {
        id: 'createScormLearnerToken',
        summary: "Mint a 15-minute token that opens one attempt at the package's course",
        reply: tokenSchema.extend({
          secret: z.string().meta({ description: 'Opens this attempt again. Keep it in the LMS.' }),
        }),
      },
    },
    ({ deps, actor, body }) => admitLearner(deps, actor, body),
  ),
  ...scormPreviewRoutes(),
  // Every package ever made loads this address.
  route(
    { method: 'get', path: '/scorm/v1/runtime.js', access: anyone, isProbe: true },
    ({ c, deps }) => sendEntryScript(c, join(deps.assetsDir, 'scorm'), 'runtime.js'),
  ),
];
