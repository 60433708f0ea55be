import { clsx } from 'clsx';
import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

export interface Tab<Value extends string = string> {
  value: Value;
  label: ReactNode;
  content: ReactNode;
  disabled?: boolean;
}

interface TabsProps<Value extends string> {
  /** Names the set of tabs for screen readers. */
  label: string;
  tabs: Tab<Value>[];
  /** Keep it in the URL. */
  value: Value;
  onChange: (value: Value) => void;
  /** Shares the full width between the tabs. */
  fill?: boolean;
}

const TAB =
  'flex min-h-11 items-center justify-center gap-1.5 text-sm font-semibold text-muted -outline-offset-2 enabled:hover:text-ink disabled:opacity-50 aria-selected:border-mark aria-selected:text-accent-text!';
const ROW = {
  list: 'flex overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]',
  tab: 'rounded-t-lg px-4 whitespace-nowrap aria-selected:border-b-2 aria-selected:pt-0.5',
};
/** More than three would scroll out of sight on a small screen, so there they form a grid. */
const GRID = {
  list: 'grid gap-1 max-lg:rounded-xl max-lg:border max-lg:bg-quiet max-lg:p-1 lg:flex lg:flex-wrap lg:gap-0 lg:shadow-[inset_0_-1px_var(--color-line)]',
  tab: 'rounded-lg px-1 max-sm:text-[0.8125rem]/4 max-lg:aria-selected:border max-lg:aria-selected:bg-surface lg:rounded-b-none lg:px-2.5 lg:aria-selected:border-b-2 lg:aria-selected:pt-0.5',
};

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  fill,
}: TabsProps<Value>) {
  const look = tabs.length > 3 ? GRID : ROW;
  return (
    <Radix.Root value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      <Radix.List
        aria-label={label}
        className={clsx(
          look.list,
          tabs.length === 4 ? 'grid-cols-2 sm:grid-cols-4' : 'grid-cols-3',
        )}
      >
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.value}
            value={tab.value}
            disabled={tab.disabled}
            className={clsx(TAB, look.tab, fill && 'flex-1')}
          >
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.value} value={tab.value} className="mt-6 rounded-lg">
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
