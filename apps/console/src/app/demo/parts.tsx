import { Button, ButtonLink, type ButtonProps } from '@cybershield/ui';
import { ChevronDown, FlaskConical, Lock } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { useEndAfterNavigation, useLeaveDemo } from './leave';
import { recall, remember, useDemoRole } from './store';

export function ExitButton() {
  return (
    <Button size="sm" className="whitespace-nowrap" onClick={useLeaveDemo('/demo')}>
      Exit Demo
    </Button>
  );
}

export function UpgradeButton(props: ButtonProps) {
  return (
    <Button {...props} onClick={useLeaveDemo('/pricing')}>
      Upgrade to Access
    </Button>
  );
}

/** Lies over a course's picture. */
export function CourseLock({ title }: { title: string }) {
  return (
    <div className="absolute inset-0 flex flex-col items-center justify-center gap-3 bg-quiet/85 backdrop-blur-xs">
      <p className="flex items-center gap-1.5 text-sm font-semibold">
        <Lock className="size-4" />
        Locked in the demo
      </p>
      <UpgradeButton size="sm" aria-label={`Upgrade to Access: ${title}`} />
    </div>
  );
}

/** On a phone the open panel would cover too much, so it starts minimised there. */
function startsOpen(): boolean {
  const choice = recall('panel');
  return choice ? choice === 'open' : matchMedia('(min-width: 48rem)').matches;
}

function Panel() {
  const role = useDemoRole();
  const [isOpen, setOpen] = useState(startsOpen);
  function toggle() {
    remember('panel', isOpen ? 'minimised' : 'open');
    setOpen(!isOpen);
  }
  return (
    <aside
      aria-label="Demo panel"
      // The scroll padding keeps a focused control from hiding beneath it.
      className={`fixed right-3 bottom-3 z-30 flex items-center gap-1.5 rounded-xl border bg-surface p-1.5 shadow-float print:hidden [html:has(&)]:scroll-pb-20 ${isOpen ? 'md:right-1/2 md:translate-x-1/2' : ''}`}
    >
      <Button
        variant="ghost"
        size={isOpen ? 'sm' : 'icon'}
        aria-expanded={isOpen}
        title={isOpen ? 'Minimise' : 'Expand'}
        onClick={toggle}
      >
        <FlaskConical className="text-accent-text" />
        <span className={isOpen ? 'capitalize max-sm:sr-only' : 'sr-only'}>Demo Mode: {role}</span>
        {isOpen && <ChevronDown className="text-muted" />}
      </Button>
      {isOpen && (
        <>
          <ButtonLink to="/demo" variant="secondary" size="sm">
            Switch role
          </ButtonLink>
          <ExitButton />
        </>
      )}
    </aside>
  );
}

/** The top banner and the floating panel, which are on every page while the demo lasts. */
export function Banner() {
  useEndAfterNavigation();
  return (
    <>
      <aside aria-label="Demo notice" className="bg-night text-sm text-on-night print:hidden">
        <p className="page py-2 text-center">
          <strong className="font-semibold">You’re in Demo Mode</strong> - Choose a plan to save
          your progress{' '}
          <Link
            to="/pricing"
            className="ml-2 font-semibold whitespace-nowrap underline underline-offset-3 outline-on-night!"
          >
            View Pricing
          </Link>
        </p>
      </aside>
      <Panel />
    </>
  );
}
