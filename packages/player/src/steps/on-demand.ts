import { onDemand } from '../frame/on-demand';

/** Follows a video's transcript, which starts closed. */
export const ConfirmReading = onDemand(
  async () => (await import('./video/confirm-reading')).ConfirmReading,
);
