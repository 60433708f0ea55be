import { actionSchema, PRACTICE_ACTIONS, resultSchema, stateViewSchema } from '@cybershield/core';
import { z } from 'zod';
import { entitledLearner } from '../../people/access/guards';
import { route, type Access, type Route } from '../../platform/http/route';
import { moduleParams } from '../progress/routes';
import { FREE_ACCESS } from '../preview/preview';
import { practise, practiseAs } from './practise';

const PATH = 'courses/{courseId}/modules/{moduleId}/practice';
const UNSTORED = "Nothing is stored: send back the last reply's `saved`";

const body = z
  .object({ saved: z.string().optional(), action: actionSchema })
  .refine(({ action }) => PRACTICE_ACTIONS.includes(action.type), {
    path: ['action', 'type'],
    message: `Use one of: ${PRACTICE_ACTIONS.join(', ')}`,
  });
const reply = z.object({ result: resultSchema, state: stateViewSchema, saved: z.string() });

export const practiceRoutes = (freeAccess: Access<void>): Route[] => [
  route(
    {
      method: 'post',
      path: `/api/v1/me/${PATH}`,
      access: entitledLearner,
      params: moduleParams,
      body,
      docs: { id: 'practise', summary: `Practise a module's questions. ${UNSTORED}`, reply },
    },
    ({ deps, actor, params, body }) =>
      practiseAs(deps, actor, deps.library.requireModule(params), body),
  ),
  route(
    {
      method: 'post',
      path: `/api/v1/preview/${PATH}`,
      access: freeAccess,
      params: moduleParams,
      body,
      docs: {
        id: 'previewPractise',
        summary: `Practise a free module's questions. ${UNSTORED}`,
        reply,
      },
    },
    ({ deps, params, body }) =>
      practise(deps, FREE_ACCESS.require(deps.library.requireModule(params)), body),
  ),
];
