import { whileEntitled } from '../../people/access/guards';
import { findBrand } from '../../people/branding/find';
import { brandReply } from '../../people/branding/routes';
import { ApiError } from '../../platform/http/api-error';
import { route, type Access, type Route } from '../../platform/http/route';
import { skipVideos, type Preview } from '../../learning/preview/preview';
import { routesFor } from '../../learning/preview/routes';
import { withPackageCredential } from './credential';

const PREVIEW: Preview = {
  purpose: 'scorm-preview-state',
  require: (entry) => entry,
  prepare: skipVideos,
};

/** For a launch that an LMS marks as a preview. It makes no member, and stores nothing. */
export function scormPreviewRoutes(): Route[] {
  const withPackage = whileEntitled(withPackageCredential('preview requests'));
  const inOwnCourse: Access<void> = {
    scheme: withPackage.scheme,
    async admit(c, deps) {
      const { courseId } = (await withPackage.admit(c, deps)).scormPackage;
      if (c.req.param('courseId') === courseId) return;
      throw new ApiError('PERMISSION_DENIED', `This package opens only the course "${courseId}".`);
    },
  };
  return [
    ...routesFor('scorm', "a module of a SCORM package's preview", PREVIEW, inOwnCourse),
    route(
      {
        method: 'get',
        path: '/api/v1/scorm/brand',
        access: withPackage,
        docs: { id: 'getScormBrand', summary: "Get a SCORM package's brand", reply: brandReply },
      },
      async ({ deps, actor }) => ({
        brand: await findBrand(deps, actor.scormPackage.organisationId),
      }),
    ),
  ];
}
