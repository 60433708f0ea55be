import { TextField } from '@cybershield/ui';
import { useState, type ComponentProps } from 'react';
import { Loaded } from '../api/loaded';
import { formatNumber } from '../dashboard/count';

interface Props<Row> {
  label: string;
  hint: string;
  /** What is being chosen among, in the plural and in lower case. */
  noun: string;
  /** When the search finds nothing. */
  none: string;
  search: string;
  onSearch: (search: string) => void;
  found: ComponentProps<typeof Loaded<{ rows: Row[]; total: number }>>['query'];
  /** The line beneath a row's name. */
  describe: (row: Row) => string;
  /** The chosen row's id. With a list of ids, each row is ticked or unticked by itself. */
  value: string | string[];
  onChange: (row: Row) => void;
  error?: string;
  /** Where the form puts the focus when nothing has been chosen. */
  inputRef?: (input: HTMLInputElement | null) => void;
}

/** There may be thousands, so the server searches them. The chosen one stays in view. */
export function SearchPicker<Row extends { id: string; name: string }>({
  inputRef,
  ...props
}: Props<Row>) {
  const { noun, value } = props;
  const [chosen, setChosen] = useState<Row>();

  const option = (row: Row) => (
    <Option
      key={row.id}
      group={noun}
      title={row.name}
      text={props.describe(row)}
      type={Array.isArray(value) ? 'checkbox' : 'radio'}
      checked={[value].flat().includes(row.id)}
      onChange={() => {
        setChosen(row);
        props.onChange(row);
      }}
    />
  );

  return (
    <div className="space-y-2">
      <TextField
        ref={inputRef}
        type="search"
        label={props.label}
        hint={props.hint}
        maxLength={100}
        autoComplete="off"
        error={props.error}
        value={props.search}
        onChange={({ target }) => props.onSearch(target.value)}
        // Here Enter means "search", not "send the form".
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Loaded query={props.found} failure={`Failed to load ${noun}`}>
        {({ rows, total }) => (
          <>
            <fieldset aria-label={`${noun} found`} className={OPTIONS}>
              {chosen?.id === value && !rows.some(({ id }) => id === value) && option(chosen)}
              {rows.map(option)}
            </fieldset>
            <p role="status" className="text-sm text-muted">
              {total > rows.length &&
                `${formatNumber(total - rows.length)} more. Type to narrow the list.`}
              {total === 0 && props.none}
            </p>
          </>
        )}
      </Loaded>
    </div>
  );
}

export const OPTIONS = 'min-w-0 divide-y overflow-hidden rounded-xl border bg-surface empty:hidden';

interface OptionProps extends Pick<ComponentProps<'input'>, 'type' | 'checked' | 'onChange'> {
  group: string;
  title: string;
  text: string;
}

export function Option({ group, title, text, ...input }: OptionProps) {
  return (
    <label className="grid cursor-pointer grid-cols-[auto_1fr] items-center gap-x-3 px-3 py-2 text-sm wrap-anywhere has-checked:bg-wash">
      <input type="radio" {...input} name={group} className="row-span-2 size-5 accent-accent" />
      <span className="font-semibold">{title}</span>
      <span className="text-muted">{text}</span>
    </label>
  );
}
