import { eventTitle } from '@cybershield/core';
import { Button, Card, ConfirmDialog } from '@cybershield/ui';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import type { Schemas } from '../../kit/api/types';
import { formatTime } from '../../kit/dashboard/dates';
import { useSession } from '../../session/guard';
import { useMayChange } from '../../session/may-change';
import { useHasLapsed } from '../members/lapse';
import type { Member } from '../members/member';
import { SheetReady } from './sheet-ready';
import { usePrinting } from './use-printing';

type Status = Schemas['CardStatus'];

const byWhom = (name: string | null) => `by ${name ?? 'a former member'}`;

function Facts({ card, member }: Pick<Status, 'card'> & { member: Member }) {
  if (!card) return <p className="text-muted">They have no card.</p>;
  return (
    <>
      <p>
        Printed {byWhom(card.issuedByName)} on {formatTime(card.issuedAt)}.
      </p>
      <p className="text-muted">
        {card.lastUsedAt ? `Last used on ${formatTime(card.lastUsedAt)}.` : 'Not used yet.'}
        {member.status === 'deactivated' && ' It does not work while they are deactivated.'}
      </p>
    </>
  );
}

function History({ events }: { events: Status['history'] }) {
  if (events.length === 0) return null;
  return (
    <ul aria-label="Earlier cards" className="space-y-2 border-t pt-3 text-muted">
      {events.map(({ type, at, byName }, index) => (
        <li key={index}>
          {eventTitle(type)} {byWhom(byName)} on {formatTime(at)}.
        </li>
      ))}
    </ul>
  );
}

function Panel({ member, status }: { member: Member; status: Status }) {
  const { card, history } = status;
  const includesOthers = useSession().role === 'admin';
  const mayCancel = useMayChange() && card !== null;
  const mayPrint = !useHasLapsed() && status.mayPrint;
  const [asking, setAsking] = useState<'print' | 'cancel'>();
  const close = () => setAsking(undefined);
  const printing = usePrinting();
  const params = { path: { memberId: member.id } };
  const cancelling = useAction(
    () => api.delete('/api/v1/members/{memberId}/sign-in-card', { params }),
    { success: 'Card cancelled' },
  );
  const print = () =>
    printing.mutate(
      { memberIds: [member.id], includesOthers, replaces: card ? 'all' : 'none' },
      { onSuccess: close },
    );
  const failureOf = ({ error }: { error: unknown }) => (error ? messageOf(error) : undefined);

  if (!card && !mayPrint && history.length === 0) return null;
  return (
    <Card title="Sign-in card">
      <div className="space-y-3 text-sm">
        <Facts card={card} member={member} />
        {card && printing.issued && <SheetReady sheet={printing.issued} />}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {mayPrint && (
            <Button variant="secondary" size="sm" onClick={() => setAsking('print')}>
              {card ? 'Replace card' : 'Print card'}
            </Button>
          )}
          {mayCancel && (
            <Button variant="ghost" size="sm" onClick={() => setAsking('cancel')}>
              Cancel card
            </Button>
          )}
        </div>
        <History events={history.filter(({ at }) => at !== card?.issuedAt)} />
      </div>
      <ConfirmDialog
        open={asking === 'print'}
        onClose={close}
        title={card ? `Replace ${member.name}’s card?` : `Print a card for ${member.name}?`}
        description={`${card ? 'Their present card stops at once, and they choose a new PIN.' : 'It opens their training and nothing else.'} This page will show that you printed it.`}
        confirmLabel={card ? 'Replace and print' : 'Print'}
        busy={printing.isPending}
        error={failureOf(printing)}
        onConfirm={print}
      />
      <ConfirmDialog
        danger
        open={asking === 'cancel'}
        onClose={close}
        title={`Cancel ${member.name}’s card?`}
        description="It stops at once, and is signed out wherever it is in use. Their training record is kept."
        confirmLabel="Cancel card"
        cancelLabel="Keep it"
        busy={cancelling.isPending}
        error={failureOf(cancelling)}
        onConfirm={() => cancelling.mutate(undefined, { onSuccess: close })}
      />
    </Card>
  );
}

/** On a person's page: their card, and who printed it and those before it. */
export function MemberCard({ member }: { member: Member }) {
  const query = useGet('/api/v1/members/{memberId}/sign-in-card', {
    params: { path: { memberId: member.id } },
  });
  if (query.isPending) return null;
  return (
    <Loaded query={query} failure="Failed to load their sign-in card">
      {(status) => <Panel member={member} status={status} />}
    </Loaded>
  );
}
