import { clsx } from 'clsx';
import { ChevronDown, Ellipsis } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef } from 'react';
import { Button } from './button';

export interface MenuItem {
  label: string;
  onSelect: () => void;
  danger?: boolean;
}

interface MenuProps {
  /** Names the button. It shows only with `labelled`. */
  label: string;
  labelled?: boolean;
  items: MenuItem[];
}

export function Menu({ label, labelled, items }: MenuProps) {
  // An item runs once the focus is back on the button, so that a dialog returns it there too.
  const chosen = useRef<MenuItem>(null);
  function afterClosing() {
    const item = chosen.current;
    chosen.current = null;
    if (item) setTimeout(item.onSelect);
  }
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        {labelled ? (
          <Button variant="secondary" size="sm">
            {label}
            <ChevronDown />
          </Button>
        ) : (
          <Button variant="ghost" size="icon" aria-label={label}>
            <Ellipsis />
          </Button>
        )}
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={4}
        collisionPadding={8}
        onCloseAutoFocus={afterClosing}
        className="z-70 max-h-(--radix-dropdown-menu-content-available-height) min-w-48 overflow-y-auto rounded-xl border bg-surface p-1 text-left shadow-float"
      >
        {items.map((item) => (
          <DropdownMenu.Item
            key={item.label}
            onSelect={() => (chosen.current = item)}
            className={clsx(
              'cursor-pointer rounded-lg px-3 py-2 text-sm font-medium -outline-offset-2 data-highlighted:bg-quiet',
              item.danger && 'text-bad',
            )}
          >
            {item.label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
