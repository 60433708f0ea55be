import { Sheet, useSheet } from '@cybershield/ui';
import { Search } from 'lucide-react';
import { useEffect } from 'react';
import { Finder } from './finder';
import type { Scope } from './use-people';

const SHORTCUT = /Mac|iPad/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K';

export function PersonSearch({ scope }: { scope: Scope }) {
  const sheet = useSheet();
  useEffect(() => {
    const open = (event: KeyboardEvent) => {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      // Leaving the page would lose what is being done in another dialog.
      if (document.querySelector('[role=dialog], [role=alertdialog]')) return;
      event.preventDefault();
      sheet.onOpenChange(true);
    };
    addEventListener('keydown', open);
    return () => removeEventListener('keydown', open);
  }, [sheet]);

  const trigger = (
    <button
      type="button"
      aria-keyshortcuts="Control+K Meta+K"
      className="flex h-10 shrink-0 items-center justify-center gap-2 rounded-lg text-sm max-sm:w-10 max-sm:hover:bg-ink/6 sm:h-9 sm:w-64 sm:border sm:bg-quiet sm:px-3 sm:text-muted sm:hover:border-edge"
    >
      <Search className="size-4.5 sm:size-4" />
      <span className="flex-1 text-left max-sm:sr-only">{scope.label}</span>
      <kbd aria-hidden className="font-sans text-xs max-lg:hidden">
        {SHORTCUT}
      </kbd>
    </button>
  );
  return (
    <Sheet {...sheet} place="top" title={scope.label} trigger={trigger}>
      <Finder scope={scope} />
    </Sheet>
  );
}
