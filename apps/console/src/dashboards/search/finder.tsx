import { INPUT_CLASS } from '@cybershield/ui';
import { useId, useState, type KeyboardEvent } from 'react';
import { useNavigate } from 'react-router';
import { messageOf } from '../../kit/api/errors';
import { countPeople, formatNumber } from '../../kit/dashboard/count';
import { usePeople, type Scope } from './use-people';

const MOST_SHOWN = 6;
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

function statusOf({ data, error, isLoading }: ReturnType<typeof usePeople>): string {
  if (error) return `The search failed. ${messageOf(error)}`;
  if (!data) return isLoading ? 'Searching…' : 'Type a name or an email address.';
  return data.total > 0 ? `${countPeople(data.total)} found` : 'Nobody found. Check the spelling.';
}

/** A combobox: the focus stays in the field, while the arrow keys move through the matches. */
export function Finder({ scope }: { scope: Scope }) {
  const id = useId();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const search = typed.trim();
  const people = usePeople(scope, search);
  const { matches = [], total = 0 } = people.data ?? {};
  const options = matches.slice(0, MOST_SHOWN);
  if (total > MOST_SHOWN) {
    options.push({ name: `See all ${formatNumber(total)}`, detail: '', to: scope.listOf(search) });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    // Enter may come before the matches do.
    if (event.key === 'Enter' && search) void navigate(options[active]?.to ?? scope.listOf(search));
    const step = STEPS[event.key];
    if (!step || options.length === 0) return;
    event.preventDefault();
    const next = (active + step + options.length) % options.length;
    setActive(next);
    document.getElementById(id + next)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <input
        role="combobox"
        aria-label={scope.label}
        aria-autocomplete="list"
        aria-controls={id}
        aria-expanded={options.length > 0}
        aria-activedescendant={options[active] && id + active}
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="search"
        maxLength={100}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        className={INPUT_CLASS}
      />
      <ul id={id} role="listbox" aria-label="Matches" className="mt-2 empty:hidden">
        {options.map(({ name, detail, to }, index) => (
          // eslint-disable-next-line jsx-a11y/click-events-have-key-events -- the field holds the focus and takes the keys
          <li
            key={index}
            id={id + index}
            role="option"
            aria-selected={index === active}
            onPointerMove={() => setActive(index)}
            onClick={() => void navigate(to)}
            className="cursor-pointer rounded-lg px-3 py-2 text-sm -outline-offset-1 outline-mark wrap-anywhere aria-selected:bg-wash aria-selected:outline"
          >
            <span className="block font-semibold">{name}</span>
            <span className="text-muted">{detail}</span>
          </li>
        ))}
      </ul>
      <p role="status" className="px-3 pt-3 pb-1 text-sm text-muted">
        {statusOf(people)}
      </p>
    </>
  );
}
