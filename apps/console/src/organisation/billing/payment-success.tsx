import { orderPath } from '@cybershield/site/pricing';
import { Alert, Button, ButtonLink } from '@cybershield/ui';
import { CircleAlert, CircleCheck, Clock, LogIn, Undo2 } from 'lucide-react';
import { useLocation, useSearchParams } from 'react-router';
import { codeOf } from '../../kit/api/errors';
import { countOf } from '../../kit/dashboard/count';
import { Facts } from '../../people/members/format';
import { LANDING, withRedirect } from '../../session/paths';
import { RoleBadge } from '../../session/role-badge';
import { useSessionState, type Session } from '../../session/store';
import { Panel, Strong } from '../../account/sign-in/panel';
import { usePayment } from './use-payment';

function Paid({ session: { role, member, pending }, seats }: { session: Session; seats: number }) {
  const dashboard = LANDING.admin;
  const needsMfa = pending === 'enrol-mfa';
  return (
    <Panel
      icon={CircleCheck}
      tone="success"
      title="Payment successful"
      lead="Thank you. Your subscription is active, and we have emailed you to confirm it."
    >
      <div className="rounded-xl border bg-quiet p-4 wrap-anywhere">
        <Facts
          facts={{
            ...(member && { Organisation: member.organisationName }),
            Seats: `${countOf(seats, 'user')} and 1 free admin`,
            'Your role': <RoleBadge role={role} />,
          }}
        />
      </div>
      {needsMfa && (
        <p className="text-muted">
          One step is left. Admins can see other people’s records, so they log in with a code from
          their phone as well as a password.
        </p>
      )}
      <ButtonLink to={pending ? withRedirect('/login', dashboard) : dashboard}>
        {needsMfa ? 'Protect your account' : 'Go to your dashboard'}
      </ButtonLink>
    </Panel>
  );
}

const NoOrder = ({ session }: { session: Session }) => (
  <Panel
    icon={CircleAlert}
    tone="warning"
    title="We cannot find that order"
    lead={
      <>
        It is not one of <Strong>{session.account.email}</Strong>’s. If you paid from another
        account, log in to that one.
      </>
    }
  >
    <ButtonLink to="/pricing" variant="secondary">
      View Pricing
    </ButtonLink>
  </Panel>
);

const OVER = {
  refunded: {
    icon: Undo2,
    title: 'Your payment has been refunded',
    lead: 'This order’s subscription is not active. The money goes back to your card, which can take up to 10 working days.',
  },
  ended: {
    icon: Clock,
    title: 'This subscription has ended',
    lead: 'This order was paid, but its subscription is no longer active.',
  },
};

function Payment({ id, session }: { id: string; session: Session }) {
  const { query, hasGivenUp, hasAsked } = usePayment(id);
  const { data: payment, error } = query;
  if (codeOf(error) === 'NOT_FOUND') return <NoOrder session={session} />;
  if (!hasAsked) return <Panel icon="busy" title="Checking your payment..." />;
  if (payment?.status === 'paid') return <Paid session={session} seats={payment.seats} />;
  if (payment?.status === 'expired') {
    return (
      <Panel
        icon={Clock}
        tone="warning"
        title="This order has expired"
        lead="It was not paid, and you have not been charged."
      >
        <ButtonLink to={orderPath('/checkout', payment)}>Order again</ButtonLink>
      </Panel>
    );
  }
  if (payment?.status === 'refunded' || payment?.status === 'ended') {
    return (
      <Panel {...OVER[payment.status]} tone="warning">
        <ButtonLink to={LANDING[session.role]} variant="secondary">
          {session.role === 'admin' ? 'Go to your dashboard' : 'Go to your profile'}
        </ButtonLink>
      </Panel>
    );
  }

  const view = payment
    ? ({
        icon: hasGivenUp ? Clock : 'busy',
        title: 'Waiting for your payment',
        lead: 'This may take a few minutes. You can close this page: we will email you once it has arrived.',
      } as const)
    : ({
        icon: CircleAlert,
        tone: 'warning',
        title: 'We could not check your payment',
        lead: 'If you have paid, there is no need to pay again. We will email you once it has arrived.',
      } as const);
  return (
    <Panel {...view}>
      {error && (
        <Alert tone="error">Failed to check subscription status. Please contact support.</Alert>
      )}
      <Facts facts={{ 'Your role': <RoleBadge role={session.role} /> }} />
      {hasGivenUp && (
        <>
          <Alert>Maximum refresh attempts reached. Please try manual refresh.</Alert>
          <Button busy={query.isFetching} onClick={() => void query.refetch()}>
            Refresh status
          </Button>
        </>
      )}
    </Panel>
  );
}

/** Where Stripe sends a buyer. It has no `access`, since a new admin has yet to enrol in MFA. */
export function PaymentSuccess() {
  const { session } = useSessionState();
  const { pathname, search } = useLocation();
  const id = useSearchParams()[0].get('checkout');
  if (!session) {
    return (
      <Panel
        icon={LogIn}
        title="Log in to see your order"
        lead="If you have paid, your subscription is set up whether or not you are logged in."
      >
        <ButtonLink to={withRedirect('/login', pathname + search)}>Go to Login</ButtonLink>
      </Panel>
    );
  }
  return id ? <Payment key={id} id={id} session={session} /> : <NoOrder session={session} />;
}
