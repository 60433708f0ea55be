import { UNNAMED, type Progress } from '@cybershield/core';
import type { LearnerActor } from '../../people/access/actor';
import type { Deps } from '../../platform/deps';
import { giveOwnName } from '../../people/members/own-name';
import { recordAction } from './record-action';
import { readModuleState, readProgress } from './progress';

/** What a learner token reads and writes. */
export interface ProgressStore {
  readProgress(deps: Deps, learner: LearnerActor): Promise<Progress>;
  readModuleState: typeof readModuleState;
  recordAction: typeof recordAction;
  giveName: typeof giveOwnName;
}

const MEMBER_RECORD: ProgressStore = {
  readProgress: async (deps, learner) => ({
    ...(await readProgress(deps, learner.id)),
    ...(learner.name === UNNAMED ? { needsName: true } : { name: learner.name }),
  }),
  readModuleState,
  recordAction,
  giveName: giveOwnName,
};

export interface LearnerWithStore extends LearnerActor {
  /** Set where the token's source keeps progress of its own, and opens none of the member's. */
  store?: ProgressStore;
}

export const hasOwnStore = ({ store }: LearnerWithStore): boolean => store !== undefined;
export const storeOf = ({ store }: LearnerWithStore): ProgressStore => store ?? MEMBER_RECORD;
