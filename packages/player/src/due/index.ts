export { RefresherOffer } from '../refresher/offer';
export { AssignedMark, DueNotices } from './due-notices';
