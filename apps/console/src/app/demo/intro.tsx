import { Button } from '@cybershield/ui';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Backdrop } from './backdrop';

const MESSAGE_MS = 800;
const MESSAGES = [
  'Setting up a sample organisation',
  'Adding its people and teams',
  'Opening the Basics course',
  'Your demo is ready',
];

export function Intro({ title, onDone }: { title: string; onDone: () => void }) {
  const [shown, setShown] = useState(0);
  const skip = useRef<HTMLButtonElement>(null);
  const finish = useEffectEvent(onDone);

  useEffect(() => {
    scrollTo(0, 0);
    skip.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    const next = () => (shown + 1 < MESSAGES.length ? setShown(shown + 1) : finish());
    const timer = setTimeout(next, MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div className="relative flex min-h-[calc(100dvh-4rem)] items-end overflow-hidden bg-night text-on-night">
      <Backdrop />
      <div className="page relative pt-64 pb-[10dvh] text-center">
        <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">
          Starting the {title} demo
        </h1>
        <p role="status" className="mt-2 text-on-night/80">
          {MESSAGES[shown]}
        </p>
        <div aria-hidden className="mx-auto my-6 flex w-56 gap-1.5">
          {MESSAGES.map((message, index) => (
            <span
              key={message}
              className={`h-1 flex-1 rounded-full motion-safe:transition-colors ${index <= shown ? 'bg-on-night' : 'bg-on-night/20'}`}
            />
          ))}
        </div>
        <Button ref={skip} variant="secondary" className="outline-on-night!" onClick={onDone}>
          Skip intro
        </Button>
      </div>
    </div>
  );
}
