import { onDemand } from '../frame/on-demand';

export const QrPicture = onDemand(
  async () => (await import('./qr-picture')).QrPicture,
  () => null,
);
