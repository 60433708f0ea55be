import { countOf, MOST_CARDS } from '@cybershield/core';
import { Alert, Button, Card, Checkbox, ConfirmDialog } from '@cybershield/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import type { Schemas } from '../../kit/api/types';
import { Choices } from '../../kit/forms/choices';
import { useSession } from '../../session/guard';
import { TeamPicker } from '../teams/team-picker';
import { useNamed } from './audience';
import { CardPeople } from './card-people';
import { SheetReady } from './sheet-ready';
import { usePrinting } from './use-printing';

type Preview = Schemas['CardPreview'];
type Replaces = NonNullable<Schemas['CardAudience']['replaces']>;

const people = (count: number) => countOf(count, 'person', 'people');

const replacedBy = ({ unused, inUse }: Preview) => ({ none: 0, unused, all: unused + inUse });

function choicesFor({ withoutCard, unused, inUse }: Preview) {
  return [
    [
      'none',
      `People with no card (${withoutCard})`,
      'Every card that is already printed keeps working.',
    ],
    [
      'unused',
      `Also replace cards that were never used (${unused})`,
      'For a sheet that was lost or did not print. Cards in use keep working.',
    ],
    [
      'all',
      `Replace every card (${unused + inUse})`,
      'Their present cards stop at once, and they choose a new PIN.',
    ],
  ] as const;
}

function LeftOut({ preview, isAdmin }: { preview: Preview; isAdmin: boolean }) {
  const count = preview.withAccount + (isAdmin ? 0 : preview.others);
  if (count === 0) return null;
  const why = isAdmin ? 'a login of their own' : 'an email address or another way to sign in';
  return (
    <p className="text-sm text-muted">
      Left out: {people(count)} with {why}.
    </p>
  );
}

export function PrintCards() {
  const isAdmin = useSession().role === 'admin';
  const named = useNamed();
  const [replaces, setReplaces] = useState<Replaces>('none');
  const [includesOthers, setIncludesOthers] = useState(false);
  const [isConfirming, setConfirming] = useState(false);
  const body = { ...named, replaces, includesOthers };
  const query = useQuery({
    queryKey: ['card-preview', body],
    queryFn: () =>
      api.post('/api/v1/sign-in-cards/preview', { body, headers: { 'X-Background': '1' } }),
    placeholderData: keepPreviousData,
  });
  const { mutate, isPending, error, issued } = usePrinting();
  const print = () =>
    mutate(body, { onSuccess: () => setReplaces('none'), onSettled: () => setConfirming(false) });

  function draw(preview: Preview) {
    const replaced = replacedBy(preview)[replaces];
    const total = preview.withoutCard + replaced;
    const count = Math.min(total, MOST_CARDS);
    const isTooMany = total > MOST_CARDS && replaces !== 'none';
    const whom = named.memberIds
      ? `The ${people(named.memberIds.length)} you chose`
      : preview.managerName
        ? `Everyone beneath ${preview.managerName}`
        : 'Everyone in your organisation';
    return (
      <>
        <Card title={whom}>
          <div className="max-w-2xl space-y-4">
            {preview.unused + preview.inUse > 0 && (
              <Choices
                legend="Print cards for"
                options={choicesFor(preview)}
                value={replaces}
                onChange={setReplaces}
              />
            )}
            {isAdmin && preview.others > 0 && (
              <Checkbox
                label={`Include ${people(preview.others)} with no login here`}
                hint="They have an email address, or train on your own site or LMS, so they may not need a card."
                checked={includesOthers}
                onChange={({ target }) => setIncludesOthers(target.checked)}
              />
            )}
            <LeftOut preview={preview} isAdmin={isAdmin} />
            {error !== null && (
              <Alert tone="error" title="The cards were not downloaded">
                {messageOf(error)}
              </Alert>
            )}
            <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
              <Button
                busy={isPending}
                disabled={count === 0 || isTooMany}
                onClick={replaced > 0 ? () => setConfirming(true) : print}
              >
                {!isPending && <Printer />}
                {count === 0 ? 'No cards to print' : `Print ${countOf(count, 'card')}`}
              </Button>
              <p className="text-sm text-muted">
                A PDF with ten cards to an A4 page, and up to {MOST_CARDS} at a time.
                {total > MOST_CARDS &&
                  (isTooMany ? ' Choose a smaller team.' : ' Print again for the rest.')}
              </p>
            </div>
          </div>
        </Card>
        {preview.people.length > 0 && (
          <Card flush title="On the sheet">
            <CardPeople people={preview.people} />
          </Card>
        )}
        <ConfirmDialog
          danger
          open={isConfirming}
          onClose={() => setConfirming(false)}
          title={`Replace ${countOf(replaced, 'card')}?`}
          description="The old cards stop at once, so their owners cannot sign in until they have the new ones. Each person’s record will show that you printed theirs."
          confirmLabel="Replace and print"
          busy={isPending}
          onConfirm={print}
        />
      </>
    );
  }

  return (
    <div className="space-y-5">
      {!named.memberIds && <TeamPicker hasDepth={false} />}
      {issued && <SheetReady sheet={issued} />}
      <Loaded query={query} failure="Failed to load these people">
        {draw}
      </Loaded>
    </div>
  );
}
