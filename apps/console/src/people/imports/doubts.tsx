import { Card, Checkbox } from '@cybershield/ui';
import { CircleHelp } from 'lucide-react';
import { countOf } from '../../kit/dashboard/count';
import type { Column } from '../../kit/dashboard/table';
import type { Choices, Preview } from './calls';
import { LineMessage } from './faults';
import { Paged } from './paged';

type Doubt = Preview['doubts'][number] & { id: number };

interface Props {
  choices: Choices;
  preview: Preview;
  onChange: (changes: Choices) => void;
}

/** What may have been misread. None of it stops the import. */
export function Doubts({ choices: { people = [] }, preview, onChange }: Props) {
  const { doubts, columns, counts } = preview;
  // An unknown heading is asked about above.
  const rows = doubts.flatMap((doubt, id) =>
    columns[doubt.column ?? -1]?.isUnknown && doubt.line === 0 ? [] : { ...doubt, id },
  );
  if (rows.length === 0) return null;

  function cell({ line, message, isPerson }: Doubt) {
    const others = people.filter((each) => each !== line);
    return (
      <div className="flex items-start justify-between gap-x-6 gap-y-2 max-sm:flex-col">
        <LineMessage {...{ line, message }} />
        {isPerson !== undefined && (
          <Checkbox
            label="This is a person"
            aria-label={`This is a person: line ${line}`}
            className="shrink-0 whitespace-nowrap"
            checked={people.includes(line)}
            onChange={({ target }) =>
              onChange({ people: target.checked ? [...others, line] : others })
            }
          />
        )}
      </div>
    );
  }
  const count = counts.doubt - (doubts.length - rows.length);
  const column: Column<Doubt> = { header: 'Line and doubt', cell };
  return (
    <Card
      title={
        <span className="flex items-center gap-2">
          <CircleHelp className="size-5 text-warn" />
          {countOf(count, 'thing')} to check
        </span>
      }
      description="These do not stop the import. If any is wrong, mend your list and choose it again."
    >
      <Paged label="Things to check" columns={[column]} {...{ rows, count }} />
    </Card>
  );
}
