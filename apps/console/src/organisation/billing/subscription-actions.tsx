import { MAX_SEATS } from '@cybershield/core';
import { useSite } from '@cybershield/site';
import { orderPath } from '@cybershield/site/pricing';
import { Button, ButtonLink } from '@cybershield/ui';
import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../kit/api/types';
import { ContactSales } from './seats';
import { api } from '../../kit/api/client';
import { useAction } from '../../kit/api/queries';
import { ChangeSeats } from './change-seats';

interface Props {
  subscription: Schemas['Subscription'];
}

const Footer = ({ note, children }: { note: ReactNode; children: ReactNode }) => (
  <div className="space-y-3 border-t pt-5">
    <div className="flex flex-wrap gap-2 empty:hidden">{children}</div>
    <p className="text-sm text-muted">{note}</p>
  </div>
);

async function openPortal() {
  location.assign((await api.post('/api/v1/billing/portal')).url);
}

function Billed({ subscription }: Props) {
  const [isChanging, setChanging] = useState(false);
  const portal = useAction(openPortal, { failure: 'Failed to access customer portal' });
  const canChange = subscription.online?.state !== 'overdue' && subscription.status !== 'lapsed';
  return (
    <Footer note="In the billing portal you can change your card and billing details, cancel or reactivate.">
      {canChange && <Button onClick={() => setChanging(true)}>Change seats</Button>}
      <Button variant="secondary" busy={portal.isPending} onClick={() => portal.mutate()}>
        Billing portal
      </Button>
      {isChanging && <ChangeSeats subscription={subscription} onClose={() => setChanging(false)} />}
    </Footer>
  );
}

export function SubscriptionActions({ subscription }: Props) {
  const { isBilled, status, source, seats, online } = subscription;
  const canBuy = useSite().billing.canBuyOnline && seats <= MAX_SEATS;
  if (isBilled) return <Billed subscription={subscription} />;
  const order = { seats: Math.max(1, seats), cycle: online?.cycle ?? 'yearly' };
  const isRenewal = status === 'lapsed' || source === 'stripe';
  const otherwise = canBuy ? 'To pay by invoice instead' : 'To renew or change your seats';
  return (
    <Footer
      note={
        <>
          {otherwise}, <ContactSales />.
        </>
      }
    >
      {canBuy && isRenewal && (
        <ButtonLink to={orderPath('/checkout', order)}>Renew subscription</ButtonLink>
      )}
      {(canBuy || isRenewal) && (
        <ButtonLink to={orderPath('/pricing', order)} variant="secondary">
          {isRenewal ? 'View Plans' : 'Choose seats and pay online'}
        </ButtonLink>
      )}
    </Footer>
  );
}
