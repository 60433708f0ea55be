import { progressSchema } from '@cybershield/core';
import { storeOf, hasOwnStore } from '../../learning/progress/progress-store';
import { entitledLearner } from '../../people/access/guards';
import { route } from '../../platform/http/route';
import { findDueRefresher } from '../refreshers/schedule';
import { listDue } from './view';

/** Here, not in `learning`, because the reply also says what is due. */
export const progressRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/me/progress',
      access: entitledLearner,
      docs: { id: 'getProgress', summary: "Get the learner's progress", reply: progressSchema },
    },
    async ({ deps, actor }) => {
      const progress = await storeOf(actor).readProgress(deps, actor);
      if (hasOwnStore(actor)) return progress;
      return {
        ...progress,
        due: await listDue(deps, actor.id),
        hasRefresher: (await findDueRefresher(deps, actor)) !== undefined,
      };
    },
  ),
];
