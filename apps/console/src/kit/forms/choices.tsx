import { Option, OPTIONS } from './search-picker';

interface Props<Value extends string> {
  legend: string;
  options: readonly (readonly [value: Value, title: string, text: string])[];
  value: Value | null;
  onChange: (value: Value) => void;
}

/** One of a few choices, each with a line that explains it. */
export function Choices<Value extends string>({ legend, options, value, onChange }: Props<Value>) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <div className={OPTIONS}>
        {options.map(([each, title, text]) => (
          <Option
            key={each}
            group={legend}
            {...{ title, text }}
            checked={each === value}
            onChange={() => onChange(each)}
          />
        ))}
      </div>
    </fieldset>
  );
}
