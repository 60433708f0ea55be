import { DEMO_COURSE_ID } from '@cybershield/core';
import { useSite } from '@cybershield/site';
import { ButtonLink, EmptyState, rewordToasts } from '@cybershield/ui';
import { Info, Lock } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { queryClient } from '../../kit/api/queries';
import { PlayerOverridesContext } from '../../learning/courses/player-overrides';
import { demoBackend } from './backend';
import { DISABLED, DISABLED_TEXT } from './disabled';
import { UpgradeButton } from './parts';
import { demoStore } from './store';

// One role's samples must not be drawn for another, nor for the real account afterwards.
demoStore.subscribe(() => queryClient.removeQueries());

const PLAYER = {
  backend: demoBackend,
  strings: {
    moduleSaved: 'Module completed in demo mode!',
    downloadFailed: `Downloading a certificate ${DISABLED}`,
  },
};

function LockedCourse({ title }: { title: string }) {
  const actions = (
    <>
      <ButtonLink to={`/courses/${DEMO_COURSE_ID}`} variant="secondary">
        Try the Basics course
      </ButtonLink>
      <UpgradeButton />
    </>
  );
  return (
    <EmptyState as="h1" icon={Lock} title="Access Restricted" actions={actions}>
      {title} is not available in demo mode. Please upgrade to access.
    </EmptyState>
  );
}

const InlineBanner = () => (
  <div className="page pt-4">
    <p className="flex gap-2 rounded-xl border border-accent/25 bg-wash px-4 py-2.5 text-sm">
      <Info className="mt-0.5 size-4 text-accent-text" />
      <span>
        <strong className="font-semibold">Your progress won’t be saved permanently.</strong> The
        people and certificates here are samples.{' '}
        <Link to="/pricing" className="link whitespace-nowrap">
          View Pricing
        </Link>
      </span>
    </p>
  </div>
);

/** The real screens word their own toasts, and this marks them as the demo's. */
const markToasts = () =>
  rewordToasts((message) => {
    const { tone, title, description } = message;
    if (description?.endsWith(DISABLED)) {
      return { tone: 'info', title: description, description: DISABLED_TEXT };
    }
    if (tone !== 'success') return message;
    return { tone, title: `${title} (Demo)`, description: 'Nothing was changed or sent.' };
  });

/** What a real page stands in while it is drawn for the demo. */
export function DemoPage({ children }: { children: ReactNode }) {
  const { courseId } = useParams();
  const locked = useSite().courses.find(({ id }) => id === courseId && id !== DEMO_COURSE_ID);
  useEffect(markToasts, []);
  if (locked) return <LockedCourse title={locked.title} />;
  return (
    <PlayerOverridesContext value={PLAYER}>
      {!courseId && <InlineBanner />}
      {children}
    </PlayerOverridesContext>
  );
}
