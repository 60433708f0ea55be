import { Button, Card, Select } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import type { Schemas } from '../../kit/api/types';
import { formatDate } from '../../kit/dashboard/dates';
import { FirstFew } from '../../kit/dashboard/first-few';
import { DATE_ORDERS, FIELDS, MEANINGS, optionsOf } from './labels';

type Choice = Schemas['ImportChoice'];

const PATH = '/api/v1/member-imports/choices/{choiceId}';
const ANSWERS = {
  heading: { 'left-out': 'Leave out', ...FIELDS },
  status: MEANINGS,
  dates: DATE_ORDERS,
};

function labelOf({ kind, heading, chosenAt }: Choice): string {
  if (kind === 'status') return `A status word, chosen on ${formatDate(chosenAt)}`;
  return kind === 'dates'
    ? '03/04/2027, in a list with both kinds of date'
    : `Heading “${heading}”`;
}

function Item({ choice }: { choice: Choice }) {
  const params = { path: { choiceId: choice.id } };
  const change = useAction(
    (meaning: Choice['meaning']) => api.patch(PATH, { params, body: { meaning } }),
    { success: 'Choice changed', failure: 'The choice was not changed' },
  );
  const forget = useAction(() => api.delete(PATH, { params }), {
    success: 'Choice forgotten',
    failure: 'The choice was not forgotten',
  });
  const label = labelOf(choice);
  return (
    <li className="flex items-end gap-2">
      <Select
        className="min-w-0 flex-1 wrap-anywhere"
        label={label}
        value={change.isPending ? change.variables : choice.meaning}
        onChange={({ target }) => change.mutate(target.value as Choice['meaning'])}
      >
        {optionsOf(ANSWERS[choice.kind])}
      </Select>
      <Button
        variant="secondary"
        aria-label={`Forget: ${label}`}
        busy={forget.isPending}
        onClick={() => forget.mutate()}
      >
        Forget
      </Button>
    </li>
  );
}

/** What the organisation has said about earlier lists, which later ones are read by. */
export function Remembered() {
  const query = useGet('/api/v1/member-imports/choices');
  if (!(query.error ?? query.data?.choices[0])) return null;
  return (
    <Card
      title="Remembered from earlier lists"
      description="Every import uses these, from a program too. A status word itself is not kept, since it may be about someone’s health. To see one, preview a list that holds it."
    >
      <Loaded query={query} failure="Failed to load what is remembered">
        {({ choices }) => (
          <FirstFew of={choices} most={6}>
            {(shown) => (
              <ul className="grid items-end gap-x-6 gap-y-4 xl:grid-cols-2">
                {shown.map((choice) => (
                  <Item key={choice.id} choice={choice} />
                ))}
              </ul>
            )}
          </FirstFew>
        )}
      </Loaded>
    </Card>
  );
}
