import {
  actionSchema,
  catalogueViewSchema,
  certificateSchema,
  courseProgressSchema,
  moduleViewSchema,
  resultSchema,
  stateViewSchema,
} from '@cybershield/core';
import { z } from 'zod';
import { entitledLearner } from '../../people/access/guards';
import { fixedJson } from '../../platform/http/fixed-json';
import { DONE, doneSchema, route } from '../../platform/http/route';
import { nameSchema } from '../../people/members/fields';
import { entitled } from '../../people/sessions/guards';
import { anyone } from '../../platform/http/access';
import { storeOf } from './progress-store';
import { resetCourses } from './reset';

export const moduleParams = z.object({ courseId: z.string(), moduleId: z.string() });

const stateFields = { state: stateViewSchema, course: courseProgressSchema };

export const learningRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/courses',
      access: anyone,
      docs: { id: 'getCatalogue', summary: 'List the courses', reply: catalogueViewSchema },
    },
    ({ c, deps }) => fixedJson(c, deps.library.view),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/courses/{courseId}/modules/{moduleId}',
      access: entitledLearner,
      params: moduleParams,
      docs: { id: 'getModule', summary: 'Get a module, without answers', reply: moduleViewSchema },
    },
    ({ c, deps, params }) => fixedJson(c, deps.library.requireModule(params).view),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/me/name',
      access: entitledLearner,
      body: z.object({ name: nameSchema }),
      docs: {
        id: 'giveName',
        summary: 'Give the name of a learner who came with none',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => storeOf(actor).giveName(deps, actor, body.name).then(DONE),
  ),
  route(
    {
      method: 'get',
      path: '/api/v1/me/courses/{courseId}/modules/{moduleId}',
      access: entitledLearner,
      params: moduleParams,
      docs: {
        id: 'getModuleState',
        summary: 'Get where the learner stands in a module',
        reply: z.object(stateFields),
      },
    },
    ({ deps, actor, params }) =>
      storeOf(actor).readModuleState(deps, actor, deps.library.requireModule(params)),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/me/courses/{courseId}/modules/{moduleId}/actions',
      access: entitledLearner,
      params: moduleParams,
      body: z.object({ cycle: z.int().positive(), action: actionSchema }),
      docs: {
        id: 'act',
        summary: 'Record something that the learner did. It is safe to repeat',
        reply: z.object({
          result: resultSchema,
          ...stateFields,
          certificates: z.array(certificateSchema),
        }),
      },
    },
    ({ deps, actor, params, body }) =>
      storeOf(actor).recordAction(deps, actor, deps.library.requireModule(params), body),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/account/course-resets',
      access: entitled('manager', 'admin', 'quinl'),
      body: z.object({ courseId: z.string().optional() }),
      docs: {
        id: 'resetOwnProgress',
        summary: 'Start a new cycle of one of your own courses, or of them all',
        reply: doneSchema,
      },
    },
    ({ deps, actor, body }) => resetCourses(deps, actor, actor.member, body.courseId).then(DONE),
  ),
];
