import { Button } from '@cybershield/ui';

interface Props<Value extends string> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A few ways of looking at the same figures. */
export function Segmented<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  return (
    <div role="group" aria-label={label} className="flex flex-wrap gap-1 rounded-xl bg-quiet p-1">
      {options.map(([each, text]) => (
        <Button
          key={each}
          size="sm"
          className="max-sm:px-2"
          variant={each === value ? 'secondary' : 'ghost'}
          aria-pressed={each === value}
          onClick={() => onChange(each)}
        >
          {text}
        </Button>
      ))}
    </div>
  );
}
