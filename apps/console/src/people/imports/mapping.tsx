import { Alert, Select } from '@cybershield/ui';
import type { Choices, ColumnField, Preview } from './calls';

const FIELDS: Record<NonNullable<ColumnField>, string> = {
  firstName: 'First name',
  lastName: 'Last name',
  fullName: 'Full name',
  email: 'Email address',
  signInName: 'Sign-in name (UPN)',
  role: 'Role',
  department: 'Department',
  staffNumber: 'Staff number',
  manager: 'Manager',
  status: 'Status (active or left)',
  memberId: 'Member ID',
};

const ENCODINGS: Record<NonNullable<Choices['encoding']>, string> = {
  'windows-1252': 'Western (Windows-1252)',
  'windows-1250': 'Central (Windows-1250)',
  macintosh: 'Mac Roman',
  cp850: 'MS-DOS',
  'utf-8': 'UTF-8',
  'utf-16': 'UTF-16',
  'utf-16le': 'UTF-16, little-endian',
  'utf-16be': 'UTF-16, big-endian',
};

const GRID = 'grid items-end gap-x-4 gap-y-5 sm:grid-cols-2 lg:grid-cols-4';

const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

interface Props {
  preview: Preview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** The sheet where there are several, and the encoding where the bytes leave room for doubt. */
export function Source({ preview: { file, rows }, choices, onChange }: Props) {
  const { sheets = [], encoding = 'utf-8' } = file;
  const asksEncoding = choices.encoding !== undefined || !encoding.startsWith('utf');
  if (sheets.length < 2 && !asksEncoding) return null;
  const accented = rows
    .map(({ firstName, lastName }) => `${firstName} ${lastName}`)
    .find((name) => /[^ -~]/.test(name));
  return (
    <div className="max-w-md">
      {asksEncoding ? (
        <Select
          label="Encoding"
          hint={`Change it if accents look wrong${accented ? `: ${accented}` : '.'}`}
          value={choices.encoding ?? encoding}
          onChange={({ target }) => onChange({ encoding: target.value as Choices['encoding'] })}
        >
          {optionsOf(ENCODINGS)}
        </Select>
      ) : (
        <Select
          label="Sheet"
          value={choices.sheet ?? ''}
          onChange={({ target }) => onChange({ sheet: target.value, columns: undefined })}
        >
          <option value="" disabled>
            Choose a sheet
          </option>
          {sheets.map((sheet) => (
            <option key={sheet} value={sheet}>
              {sheet}
            </option>
          ))}
        </Select>
      )}
    </div>
  );
}

export function Mapping({ preview: { columns, counts }, choices, onChange }: Props) {
  const fields = choices.columns ?? columns.map(({ field }) => field);
  /** A field comes from one column, so choosing it here takes it from any other. */
  const choose = (at: number, chosen: ColumnField) =>
    onChange({
      columns: fields.map((field, index) =>
        index === at ? chosen : field === chosen ? null : field,
      ),
    });
  // Staff numbers are enough to find members, so the server does not ask for addresses.
  const lacksAddresses =
    counts.fault > 0 && !fields.includes('email') && !fields.includes('signInName');
  return (
    <fieldset className="min-w-0">
      <legend className="mb-3 font-semibold">What each column holds</legend>
      {lacksAddresses && (
        <Alert tone="warning" className="mb-4">
          New people need an email address. Choose the column that holds it.
        </Alert>
      )}
      <div className={GRID}>
        {columns.map(({ heading, sample }, index) => (
          <Select
            key={index}
            className="min-w-0 wrap-anywhere"
            label={heading || `Column ${index + 1}`}
            hint={<p className="truncate">{sample || 'Empty'}</p>}
            value={fields[index] ?? ''}
            onChange={({ target }) => choose(index, (target.value || null) as ColumnField)}
          >
            <option value="">Leave out</option>
            {optionsOf(FIELDS)}
          </Select>
        ))}
      </div>
    </fieldset>
  );
}
