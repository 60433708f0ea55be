import type { LaunchData } from '@cybershield/core';
import { EmptyState } from '@cybershield/ui';
import { CirclePause, Clock, TriangleAlert, Unplug } from 'lucide-react';

/** A launch works once, so reloading this page alone would not help. */
const AGAIN = 'Go back to your course and open it again.';

const ENDINGS = {
  TOKEN_EXPIRED: [Clock, 'This page has been open for a long time', AGAIN],
  TOKEN_INVALID: [
    Unplug,
    'This page is no longer connected',
    `${AGAIN} If that does not help, please tell your training administrator.`,
  ],
  SUBSCRIPTION_LAPSED: [
    CirclePause,
    'Training is paused',
    "Your organisation's subscription has ended. Your training administrator can renew it, and everyone's progress is safe.",
  ],
  BROKEN: [TriangleAlert, "This page didn't load properly", `Check your connection. ${AGAIN}`],
} as const;

export type Ending = keyof typeof ENDINGS;
export const isEnding = (code: string): code is Ending => Object.hasOwn(ENDINGS, code);

export function Ended({ why, view }: { why: Ending; view: LaunchData['view'] }) {
  const [icon, title, advice] = ENDINGS[why];
  return (
    <div role="alert">
      <EmptyState as="h1" icon={icon} title={title}>
        <p>{advice}</p>
        {view === 'learner' && why === 'TOKEN_EXPIRED' && (
          <p className="mt-2">You will carry on from the last step that was saved.</p>
        )}
      </EmptyState>
    </div>
  );
}
