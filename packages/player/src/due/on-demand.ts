import { onDemand } from '../frame/on-demand';

/** Fetched only for a learner who has something waiting, at the same time as their step's code. */
const code = () => import('./index');
const nothing = () => null;

export const DueNotices = onDemand(async () => (await code()).DueNotices, nothing);
export const AssignedMark = onDemand(async () => (await code()).AssignedMark, nothing);
export const RefresherOffer = onDemand(async () => (await code()).RefresherOffer, nothing);
