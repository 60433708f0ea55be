import { UNNAMED, type Progress } from '@cybershield/core';
import type { LearnerActor } from '../../people/access/actor';
import { listDue } from '../../programme/assignments/view';
import type { Deps } from '../../platform/deps';
import { giveOwnName } from '../../people/members/own-name';
import { findDueRefresher } from '../../programme/refreshers/schedule';
import { act } from './record-action';
import { readModuleState, readProgress } from './progress';

/** What a learner token reads and writes. */
export interface ProgressStore {
  readProgress(deps: Deps, learner: LearnerActor): Promise<Progress>;
  readModuleState: typeof readModuleState;
  act: typeof act;
  giveName: typeof giveOwnName;
}

const MEMBER_RECORD: ProgressStore = {
  readProgress: async (deps, learner) => ({
    ...(await readProgress(deps, learner.id)),
    due: await listDue(deps, learner.id),
    hasRefresher: (await findDueRefresher(deps, learner)) !== undefined,
    ...(learner.name === UNNAMED ? { needsName: true } : { name: learner.name }),
  }),
  readModuleState,
  act,
  giveName: giveOwnName,
};

/** The member's record, unless the token's source keeps work of its own. */
export const storeOf = (learner: LearnerActor): ProgressStore => learner.store ?? MEMBER_RECORD;
