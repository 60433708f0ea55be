import { useEffect, useState } from 'react';
import type { Schemas } from '../../kit/api/types';
import { useGet } from '../../kit/api/queries';
import { STEADY } from '../../kit/dashboard/list';
import { SearchPicker } from '../../kit/forms/search-picker';
import { describeSeats } from './subscription-words';

const SHOWN = 5;

const describe = ({ subscription, admins }: Schemas['Customer']) =>
  [
    subscription.status === 'lapsed' && 'Lapsed: only an admin can be added',
    describeSeats(subscription),
    admins[0]?.email,
  ]
    .filter(Boolean)
    .join(' · ');

interface Props {
  /** The chosen organisation's id. */
  value: string;
  onChange: (id: string) => void;
  error?: string;
  /** Where the form puts the focus when nothing has been chosen. */
  inputRef: (input: HTMLInputElement | null) => void;
}

export function OrganisationPicker({ value, onChange, error, inputRef }: Props) {
  const [search, setSearch] = useState('');
  const found = useGet('/api/v1/provider/organisations', {
    params: { query: { search, pageSize: SHOWN } },
    query: STEADY,
  });
  // A choice must not outlive the list that shows it.
  useEffect(() => {
    onChange('');
  }, [onChange]);

  return (
    <SearchPicker
      label="Organisation"
      hint="Search by its name, or by an admin’s name or address."
      noun="organisations"
      none="No organisations found. Creating an admin creates one."
      {...{ search, found, describe, value, error, inputRef }}
      onSearch={setSearch}
      onChange={({ id }) => onChange(id)}
    />
  );
}
