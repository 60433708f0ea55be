import { INPUT_CLASS } from '@cybershield/ui';
import { ChevronDown, Search } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ListState } from './use-list';

const PAUSE_MS = 250;
const COMPACT = `${INPUT_CLASS} min-h-10! py-1.5! sm:text-sm`;

export function SearchField({ list, label }: { list: ListState; label: string }) {
  // What is being typed, until the URL has it.
  const [draft, setDraft] = useState<string | null>(null);
  const settled = list.query.search ?? '';
  if (draft === settled) setDraft(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function type(search: string) {
    setDraft(search);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => list.change({ search }), PAUSE_MS);
  }
  return (
    <div className="relative min-w-0 flex-[3_1_14rem]">
      <Search className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        value={draft ?? settled}
        onChange={({ target }) => type(target.value)}
        className={`${COMPACT} pl-9`}
      />
    </div>
  );
}

interface FilterProps {
  list: ListState;
  name: string;
  label: string;
  /** What no choice reads as, such as "All roles". */
  all: string;
  options: readonly (readonly [value: string, label: string])[];
}

export function Filter({ list, name, label, all, options }: FilterProps) {
  return (
    <div className="relative min-w-0 flex-auto sm:max-w-56">
      <select
        aria-label={label}
        value={list.values[name] ?? ''}
        onChange={({ target }) => list.change({ [name]: target.value })}
        className={`${COMPACT} appearance-none truncate pr-8`}
      >
        <option value="">{all}</option>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute top-3 right-2.5 size-4 text-muted" />
    </div>
  );
}
