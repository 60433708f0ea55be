import { onDemand } from '../frame/on-demand';

export const RichPart = onDemand(
  async () => (await import('./rich-part')).RichPart,
  () => null,
);
