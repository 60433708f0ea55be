import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { toast as sonner, Toaster } from 'sonner';
import { Button } from '../controls/button';
import type { ToastMessage } from './toast-message';
import { TONES } from './tones';
import { reserveSpace } from './toast-space';

const DURATION_MS = 3000;

const host = document.body.appendChild(document.createElement('div'));
host.dataset.toaster = '';
// Above a dialog, and beneath an open menu, whose items it would otherwise hide.
const toaster = <Toaster visibleToasts={1} position="bottom-right" style={{ zIndex: 60 }} />;
flushSync(() => createRoot(host).render(toaster));

function Toast({ tone, title, description, onClose }: ToastMessage & { onClose: () => void }) {
  const { Icon, text } = TONES[tone];
  return (
    <div
      ref={reserveSpace}
      className="pointer-events-auto flex items-start gap-3 rounded-xl border bg-surface p-4 font-sans text-sm/5 text-ink shadow-float min-[601px]:w-(--width)"
    >
      <Icon className={clsx('size-5', text)} />
      <div className="min-w-0 flex-1">
        <p className="font-semibold">{title}</p>
        {description && <p className="mt-0.5 text-muted">{description}</p>}
      </div>
      <Button variant="ghost" size="icon" className="-m-2" aria-label="Dismiss" onClick={onClose}>
        <X />
      </Button>
    </div>
  );
}

/** The last error and the last other message, which the next of its kind replaces. */
const showing = new Map<'error' | 'other', string | number>();

export function showToast(message: ToastMessage): void {
  const kind = message.tone === 'error' ? 'error' : 'other';
  if (showing.has(kind)) sonner.dismiss(showing.get(kind));
  const duration = kind === 'error' ? Infinity : (message.duration ?? DURATION_MS);
  const id = sonner.custom((id) => <Toast {...message} onClose={() => sonner.dismiss(id)} />, {
    duration,
    className: 'w-full rounded-xl',
  });
  showing.set(kind, id);
}

export function dismissToasts(): void {
  for (const id of showing.values()) sonner.dismiss(id);
}
