import { Button, Select, TextField } from '@cybershield/ui';
import { Plus, X } from 'lucide-react';
import { languageName, LANGUAGES } from '../members/languages';
import { LabelField } from '../members/place-fields';
import {
  faultIn,
  FIELDS,
  inputOf,
  MOST_VALUES,
  TESTS,
  testsFor,
  type DraftCondition,
} from './rule';

interface Props {
  draft: DraftCondition;
  onChange: (edits: Partial<DraftCondition>) => void;
  error?: string;
}

function Values({ draft: { field, values }, onChange, error }: Props) {
  return values.map((value, index) => {
    const input = {
      value,
      label: index === 0 ? 'Value' : `Or (value ${index + 1})`,
      error: index === 0 ? error : undefined,
      onChange: ({ target }: { target: { value: string } }) =>
        onChange({ values: values.with(index, target.value) }),
      // An empty box appears only when its button has been pressed.
      autoFocus: index > 0 && value === '',
    };
    if (field === 'department' || field === 'location' || field === 'jobTitle') {
      return <LabelField key={index} field={field} {...input} />;
    }
    return (
      <Select key={index} {...input}>
        <option value="">Choose a language</option>
        {[...new Set(value ? [...LANGUAGES, value] : LANGUAGES)].map((tag) => (
          <option key={tag} value={tag}>
            {LANGUAGES.includes(tag) ? languageName(tag) : tag}
          </option>
        ))}
      </Select>
    );
  });
}

interface ConditionProps extends Omit<Props, 'error'> {
  number: number;
  showsFault: boolean;
  onRemove?: () => void;
}

export function ConditionFields({ number, draft, onChange, showsFault, onRemove }: ConditionProps) {
  const input = inputOf(draft);
  const error = showsFault ? faultIn(draft) : undefined;
  function chooseField(field: DraftCondition['field']) {
    const tests = testsFor(field);
    onChange({ field, test: tests.includes(draft.test) ? draft.test : tests[0], values: [''] });
  }
  return (
    <fieldset
      aria-label={`Condition ${number}`}
      className="min-w-0 space-y-3 rounded-xl border bg-quiet p-3"
    >
      <div className="grid gap-3 sm:grid-cols-2">
        <Select
          label="Field"
          value={draft.field}
          onChange={({ target }) => chooseField(target.value as DraftCondition['field'])}
        >
          {Object.entries(FIELDS).map(([field, label]) => (
            <option key={field} value={field}>
              {label}
            </option>
          ))}
        </Select>
        <Select
          label="Test"
          value={draft.test}
          onChange={({ target }) => onChange({ test: target.value as DraftCondition['test'] })}
        >
          {[...new Set([...testsFor(draft.field), draft.test])].map((test) => (
            <option key={test} value={test}>
              {TESTS[test]}
            </option>
          ))}
        </Select>
      </div>
      {input === 'values' && <Values {...{ draft, onChange, error }} />}
      {input === 'day' && (
        <TextField
          label="Date"
          type="date"
          value={draft.day}
          error={error}
          onChange={({ target }) => onChange({ day: target.value })}
        />
      )}
      {input === 'days' && (
        <TextField
          label="Days"
          inputMode="numeric"
          value={draft.days}
          error={error}
          onChange={({ target }) => onChange({ days: target.value })}
        />
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {input === 'values' && draft.values.length < MOST_VALUES && (
          <Button
            variant="ghost"
            size="sm"
            onClick={() => onChange({ values: [...draft.values, ''] })}
          >
            <Plus />
            Add a value
          </Button>
        )}
        {onRemove && (
          <Button
            variant="ghost"
            size="sm"
            className="ml-auto"
            aria-label={`Remove condition ${number}`}
            onClick={onRemove}
          >
            <X />
            Remove
          </Button>
        )}
      </div>
    </fieldset>
  );
}
