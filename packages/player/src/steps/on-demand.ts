import { onDemand } from '../frame/on-demand';
import type { ConfirmReadingProps } from './video/confirm-reading';
import type { LoadingIssueProps } from './video/loading-issue';

/** Follows a video's transcript, which starts closed. */
export const ConfirmReading = onDemand<ConfirmReadingProps>(
  async () => (await import('./video/confirm-reading')).ConfirmReading,
);

export const LoadingIssue = onDemand<LoadingIssueProps>(
  async () => (await import('./video/loading-issue')).LoadingIssue,
);

export const RareBlock = onDemand(
  async () => (await import('../lesson/rare-block')).RareBlock,
  () => null,
);
