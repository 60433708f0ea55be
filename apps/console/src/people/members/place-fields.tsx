import { Select, TextField } from '@cybershield/ui';
import { useId, useState, type ComponentProps } from 'react';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { STEADY } from '../../kit/dashboard/list';
import type { Person } from '../../kit/dashboard/selection';
import { useSession } from '../../session/guard';
import { ROLE_OPTIONS } from './member';
import { NO_AUTOFILL } from './newcomer-fields';

type SelectProps = Omit<ComponentProps<typeof Select>, 'label'>;

const MOST_LISTED = 100;

export const RoleSelect = ({ children, ...props }: SelectProps) => (
  <Select label="Role" {...props}>
    {children}
    {ROLE_OPTIONS.map(([value, label]) => (
      <option key={value} value={value}>
        {label}
      </option>
    ))}
  </Select>
);

const LABELS = { department: 'Department', location: 'Location', jobTitle: 'Job title' };
type TextProps = Partial<ComponentProps<typeof TextField>>;

/** Free text, which suggests what is already in use. */
export function LabelField({ field, ...props }: TextProps & { field: keyof typeof LABELS }) {
  const listId = useId();
  const inUse = useGet('/api/v1/organisation/labels', { params: { query: { field } } });
  return (
    <div>
      <TextField
        label={`${LABELS[field]} (optional)`}
        maxLength={100}
        list={listId}
        {...NO_AUTOFILL}
        {...props}
      />
      <datalist id={listId}>
        {inUse.data?.labels.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}

interface ManagerSelectProps {
  label?: string;
  /** What no choice reads as. */
  none: string;
  initial?: Person | null;
  /** Someone who cannot be chosen, as nobody manages themselves. */
  except?: string;
  error?: string;
  onChange: (manager: Person | null) => void;
}

/** The organisation's managers and admins. Where they are too many to list, it offers a search. */
export function ManagerSelect({
  label = 'Manager',
  none,
  initial = null,
  except,
  error,
  onChange,
}: ManagerSelectProps) {
  const ownId = useSession().member?.id;
  const [chosen, setChosen] = useState(initial);
  const [search, setSearch] = useState<string>();
  const query = useGet('/api/v1/members', {
    params: { query: { role: 'manager-or-admin', pageSize: MOST_LISTED, search } },
    query: STEADY,
  });
  const listed: Person[] = query.data?.rows.filter(({ id }) => id !== except) ?? [];
  const managers =
    !chosen || listed.some(({ id }) => id === chosen.id) ? listed : [chosen, ...listed];

  function choose(id: string) {
    const manager = managers.find((each) => each.id === id) ?? null;
    setChosen(manager);
    onChange(manager);
  }
  return (
    <div className="space-y-3">
      {query.isError && (
        <Loaded query={query} failure="Failed to load managers">
          {() => null}
        </Loaded>
      )}
      {(search !== undefined || (query.data?.total ?? 0) > MOST_LISTED) && (
        <TextField
          label="Find a manager"
          type="search"
          maxLength={100}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Select
        label={label}
        error={error}
        value={chosen?.id ?? ''}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{none}</option>
        {managers.map(({ id, name }) => (
          <option key={id} value={id}>
            {id === ownId ? `${name} (you)` : name}
          </option>
        ))}
      </Select>
    </div>
  );
}
