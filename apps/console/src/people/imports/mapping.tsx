import { REPEATABLE_COLUMNS } from '@cybershield/core';
import { Select } from '@cybershield/ui';
import type { ReactNode } from 'react';
import { countOf } from '../../kit/dashboard/count';
import type { Choices, ColumnField, Meaning, Preview } from './calls';
import { DATE_ORDERS, FIELDS, MEANINGS, optionsOf } from './labels';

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
          value={choices.encoding ?? ''}
          onChange={({ target }) => onChange({ encoding: target.value as Choices['encoding'] })}
        >
          {/* Apart from the same encoding below, since choosing that one releases suspect names. */}
          <option value="" disabled>
            Detected: {encoding}
          </option>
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

interface Some extends Props {
  legend: string;
  hint?: string;
}

function Selects({
  legend,
  hint,
  children,
}: Pick<Some, 'legend' | 'hint'> & { children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <fieldset className="min-w-0">
      <legend className="font-semibold">{legend}</legend>
      {hint && <p className="text-sm text-muted">{hint}</p>}
      <div className="mt-3 grid items-end gap-x-4 gap-y-5 sm:grid-cols-2 lg:grid-cols-4">
        {children}
      </div>
    </fieldset>
  );
}

/** What each column holds, for those whose headings are unknown or for the rest. */
export function Columns({
  areUnknown,
  preview: { columns },
  choices,
  onChange,
  ...group
}: Some & { areUnknown: boolean }) {
  const fields = choices.columns ?? columns.map(({ field }) => field);
  function choose(at: number, chosen: ColumnField) {
    // Most fields come from one column, so choosing one here takes it from any other.
    const taken = REPEATABLE_COLUMNS.includes(chosen ?? '') ? null : chosen;
    onChange({
      columns: fields.map((field, index) =>
        index === at ? chosen : field === taken ? null : field,
      ),
    });
  }
  return (
    <Selects {...group}>
      {columns.flatMap(({ heading, sample, isUnknown }, index) =>
        isUnknown !== areUnknown ? (
          []
        ) : (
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
        ),
      )}
    </Selects>
  );
}

export function StatusWords({
  words,
  choices: { statuses },
  onChange,
  ...group
}: Omit<Some, 'preview'> & { words: Preview['statusWords'] }) {
  return (
    <Selects {...group}>
      {words
        .toSorted((a, b) => a.word.localeCompare(b.word))
        .map(({ word, key, meaning, rows }) => (
          <Select
            key={key}
            className="min-w-0 wrap-anywhere"
            label={word}
            hint={countOf(rows, 'row')}
            value={statuses?.[key] ?? meaning ?? ''}
            onChange={({ target }) =>
              onChange({ statuses: { ...statuses, [key]: target.value as Meaning } })
            }
          >
            <option value="" disabled>
              Choose a meaning
            </option>
            {optionsOf(MEANINGS)}
          </Select>
        ))}
    </Selects>
  );
}

/** Asked only where a list holds both kinds of date. */
export function DateOrder({ preview: { file }, choices, onChange }: Props) {
  if (!file.mixesDates) return null;
  return (
    <Select
      className="max-w-md"
      label="How to read 03/04/2027"
      hint="This list has dates written both ways."
      value={choices.dateOrder ?? file.dateOrder ?? ''}
      onChange={({ target }) => onChange({ dateOrder: target.value as Choices['dateOrder'] })}
    >
      <option value="" disabled>
        Choose a date
      </option>
      {optionsOf(DATE_ORDERS)}
    </Select>
  );
}
