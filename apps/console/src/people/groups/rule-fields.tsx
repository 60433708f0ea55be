import { Button, Select } from '@cybershield/ui';
import { Plus } from 'lucide-react';
import { useRef } from 'react';
import { ConditionFields } from './condition-fields';
import type { GroupForm } from './use-group-form';
import { draftOf, MOST_CONDITIONS, type DraftCondition } from './rule';

export function RuleFields({ form }: { form: GroupForm }) {
  const { conditions } = form.draft;
  const box = useRef<HTMLDivElement>(null);
  const set = (all: DraftCondition[]) => form.setValue('conditions', all);

  /** The button that was pressed may have gone, so the last condition takes the focus. */
  function resize(all: DraftCondition[]) {
    set(all);
    setTimeout(() =>
      box.current?.querySelector<HTMLElement>('fieldset:last-of-type select')?.focus(),
    );
  }
  return (
    <div ref={box} className="space-y-3">
      {conditions.length > 1 && (
        <Select label="Include people who meet" {...form.field('match')}>
          <option value="all">Every condition</option>
          <option value="any">Any condition</option>
        </Select>
      )}
      {conditions.map((draft, index) => (
        <ConditionFields
          key={index}
          number={index + 1}
          draft={draft}
          showsFault={form.submitCount > 0}
          onChange={(edits) => set(conditions.with(index, { ...draft, ...edits }))}
          onRemove={
            conditions.length > 1 ? () => resize(conditions.toSpliced(index, 1)) : undefined
          }
        />
      ))}
      {conditions.length < MOST_CONDITIONS && (
        <Button variant="secondary" size="sm" onClick={() => resize([...conditions, draftOf()])}>
          <Plus />
          Add a condition
        </Button>
      )}
    </div>
  );
}
