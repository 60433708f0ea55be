import { actionSchema, moduleViewSchema, resultSchema, stateViewSchema } from '@cybershield/core';
import { z } from 'zod';
import { perMinute } from '../../platform/limits/per-minute';
import { fixedJson } from '../../platform/http/fixed-json';
import { route, type Access, type Route } from '../../platform/http/route';
import { moduleParams } from '../progress/routes';
import { practiceRoutes } from '../practice/routes';
import { DEMO, demoAccess } from './demo';
import { actInPreview, FREE_ACCESS, type Preview } from './preview';

/** High enough for a whole office behind one address. */
export const PREVIEW_REQUESTS_PER_MINUTE = 600;

export function routesFor(
  name: string,
  what: string,
  preview: Preview,
  access: Access<void>,
): Route[] {
  const path = `/api/v1/${name}/courses/{courseId}/modules/{moduleId}`;
  return [
    route(
      {
        method: 'get',
        path,
        access,
        params: moduleParams,
        docs: { id: `${name}Module`, summary: `Get ${what}`, reply: moduleViewSchema },
      },
      ({ c, deps, params }) =>
        fixedJson(c, preview.require(deps.library.requireModule(params)).view),
    ),
    route(
      {
        method: 'post',
        path: `${path}/actions`,
        access,
        params: moduleParams,
        body: z.object({ saved: z.string().optional(), action: actionSchema }),
        docs: {
          id: `${name}Action`,
          summary: `Act in ${what}. Nothing is stored: send back the last reply's \`saved\``,
          reply: z.object({ result: resultSchema, state: stateViewSchema, saved: z.string() }),
        },
      },
      ({ deps, params, body }) =>
        actInPreview(deps, preview, preview.require(deps.library.requireModule(params)), body),
    ),
  ];
}

export function previewRoutes(): Route[] {
  const count = perMinute(PREVIEW_REQUESTS_PER_MINUTE, 'free-access requests from one address');
  const anyAddress: Access<void> = { scheme: null, admit: (c) => count(c.get('address')) };
  return [
    ...routesFor('preview', 'a free module', FREE_ACCESS, anyAddress),
    ...routesFor('demo', 'a module of the demo', DEMO, demoAccess()),
    ...practiceRoutes(anyAddress),
  ];
}
