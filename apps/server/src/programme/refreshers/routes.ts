import { refresherSchema } from '@cybershield/core';
import { z } from 'zod';
import { learnerOfEveryCourse } from '../../people/access/guards';
import { route } from '../../platform/http/route';
import { answerRefresher, startRefresher } from './operations';

export const refresherRoutes = [
  route(
    {
      method: 'post',
      path: '/api/v1/me/refreshers',
      access: learnerOfEveryCourse,
      docs: {
        id: 'startRefresher',
        summary: 'Begin or resume the refresher that is due',
        reply: refresherSchema,
      },
    },
    ({ deps, actor }) => startRefresher(deps, actor),
  ),
  route(
    {
      method: 'post',
      path: '/api/v1/me/refreshers/{refresherId}/answers',
      access: learnerOfEveryCourse,
      params: z.object({ refresherId: z.string() }),
      body: z.object({ questionId: z.string(), optionId: z.string() }),
      docs: {
        id: 'answerRefresher',
        summary: 'Answer its next question. The first answer stands',
        reply: refresherSchema,
      },
    },
    ({ deps, actor, params, body }) => answerRefresher(deps, actor, params.refresherId, body),
  ),
];
