import { z } from 'zod';
import { ApiError } from '../../../platform/http/api-error';
import { route, type Access } from '../../../platform/http/route';
import { skipVideos, type Preview } from '../../../learning/preview/preview';
import { routesFor } from '../../../learning/preview/routes';
import { requireActivity } from '../launch/activity';
import { launchedAs } from '../passes';
import { classQuery, classSchema, readClass } from './class';
import { replyWithLinks } from './deep-link';

const MOST_LINKS = 30;

const choiceSchema = z.object({
  courseId: z.string(),
  moduleId: z.string().nullable().default(null),
});

const previewer = launchedAs('teacher', 'preview');

/** Someone who may look through this activity's own modules. */
const previewingActivity: Access<void> = {
  scheme: previewer.scheme,
  async admit(c, deps) {
    const activity = await requireActivity(deps, (await previewer.admit(c, deps)).activityId);
    const fits = (name: 'courseId' | 'moduleId') =>
      !activity[name] || activity[name] === c.req.param(name);
    if (fits('courseId') && fits('moduleId')) return;
    throw new ApiError('PERMISSION_DENIED', 'This module is not part of the activity.');
  },
};

const PREVIEW: Preview = {
  purpose: 'lti-preview-state',
  require: (entry) => entry,
  prepare: skipVideos,
};

export const teachingRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/lti/links',
      access: launchedAs('picker'),
      body: z.object({ items: z.array(choiceSchema).max(MOST_LINKS) }),
      docs: {
        id: 'createLtiLinks',
        summary: 'Sign the chosen content, for the browser to post to `returnUrl` as `JWT`',
        reply: z.object({ returnUrl: z.string(), jwt: z.string() }),
      },
    },
    ({ deps, actor, body }) => replyWithLinks(deps, actor, body.items),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/lti/class',
      access: launchedAs('teacher'),
      query: classQuery,
      docs: {
        id: 'getLtiClass',
        summary: "Get a class's progress in one activity",
        reply: classSchema,
      },
    },
    async ({ deps, actor, query }) =>
      readClass(deps, actor, await requireActivity(deps, actor.activityId), query),
  ),
  ...routesFor('lti', "a module of a teacher's activity", PREVIEW, previewingActivity),
];
