import { onDemand } from '../frame/on-demand';
import type { ExplanationProps } from './explanation';

/** What a question shows only once it has been answered. */
const code = () => import('./feedback');
const nothing = () => null;

export const Explanation = onDemand<ExplanationProps>(async () => (await code()).Explanation);
export const OtherOptions = onDemand<ExplanationProps>(
  async () => (await code()).OtherOptions,
  nothing,
);
export const Tells = onDemand(async () => (await code()).Tells, nothing);
export const Marks = onDemand(
  async () => (await code()).Marks,
  ({ text }) => text,
);

export function warmFeedback(): void {
  for (const part of [Explanation, OtherOptions, Tells, Marks]) void part.warm();
}
