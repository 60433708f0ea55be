import { orderPath, type Order } from '@cybershield/site/pricing';
import { Alert, ButtonLink } from '@cybershield/ui';
import type { ReactNode } from 'react';
import type { Schemas } from '../../kit/api/types';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { countOf } from '../../kit/dashboard/count';
import { withRedirect } from '../../session/paths';
import { useSessionState } from '../../session/store';
import { Strong } from '../../account/sign-in/panel';
import { MANAGE_ACCOUNT } from './paths';
import { PayForm } from './pay-form';

const Step = (props: { title: string; lead: ReactNode; children?: ReactNode }) => (
  <>
    <div>
      <h2 className="text-xl font-semibold tracking-tight">{props.title}</h2>
      <p className="mt-1.5 text-muted">{props.lead}</p>
    </div>
    {props.children}
  </>
);

interface CustomerProps {
  order: Order;
  name: string;
  subscription: Schemas['Subscription'];
}

function Customer({ order, name, subscription }: CustomerProps) {
  const { isBilled, online, source, status, seats, seatsUsed } = subscription;
  const organisation = <Strong>{name}</Strong>;
  if (isBilled) {
    const fix = online?.state === 'overdue' ? 'Pay its overdue invoice' : 'Change its seats';
    return (
      <Step
        title="You already have a subscription"
        lead={
          <>
            {organisation} needs only one. {fix} under Manage Account.
          </>
        }
      >
        <ButtonLink to={MANAGE_ACCOUNT}>Manage Account</ButtonLink>
      </Step>
    );
  }
  if (order.seats < seatsUsed) {
    const enough = countOf(seatsUsed, 'seat');
    return (
      <Step
        title="This order is too small"
        lead={
          <>
            {organisation} has {enough} in use. Order at least that many.
          </>
        }
      >
        <ButtonLink to={orderPath('/pricing', { ...order, seats: seatsUsed })}>
          Price {enough}
        </ButtonLink>
      </Step>
    );
  }
  const hasLapsed = status === 'lapsed';
  return (
    <Step
      title={
        source === 'manual' && !hasLapsed ? 'Switch to paying online' : 'Renew your subscription'
      }
      lead={
        <>
          This order is for {organisation}. Its people, records and certificates stay as they are.
        </>
      }
    >
      <Alert tone={hasLapsed ? 'info' : 'warning'} title="The paid period starts today">
        {hasLapsed
          ? 'Courses start again as soon as you have paid.'
          : `It replaces your current subscription for ${countOf(seats, 'seat')}. Any time left on that is not added on.`}
      </Alert>
      <PayForm order={order} />
    </Step>
  );
}

const Admin = ({ order }: { order: Order }) => (
  <Loaded query={useGet('/api/v1/organisation')} failure="Failed to load subscription data">
    {({ name, subscription }) => subscription && <Customer {...{ order, name, subscription }} />}
  </Loaded>
);

/** What this visitor does next with an order, or why they cannot buy it. */
export function Buyer({ order }: { order: Order }) {
  const { session } = useSessionState();
  const andBack = (path: string) => withRedirect(path, orderPath('/checkout', order));
  if (!session) {
    return (
      <Step
        title="First, your account"
        lead="You must be logged in to make a purchase. We will bring you back to this order."
      >
        <div className="grid gap-2">
          <ButtonLink to={andBack('/register')} size="lg">
            Create an account
          </ButtonLink>
          <ButtonLink to={andBack('/login')} size="lg" variant="secondary">
            I already have one
          </ButtonLink>
        </div>
      </Step>
    );
  }
  const { role, pending, member, account } = session;
  if (pending) {
    return (
      <Step title="Finish logging in" lead="We will then bring you back to this order.">
        <ButtonLink to={andBack('/login')} size="lg">
          Continue
        </ButtonLink>
      </Step>
    );
  }
  if (role === 'admin') return <Admin order={order} />;
  if (role === 'quinl') {
    return (
      <Step
        title="You need no subscription"
        lead="The provider’s own staff have every course already."
      />
    );
  }
  if (member) {
    return (
      <Step
        title="Your admin looks after this"
        lead={
          <>
            You belong to <Strong>{member.organisationName}</Strong>, and only its admin can buy or
            renew its seats. To buy for another organisation, sign up with a different email
            address.
          </>
        }
      />
    );
  }
  return (
    <Step
      title="Your organisation"
      lead={
        <>
          You will be its admin, as <Strong>{account.email}</Strong>.
        </>
      }
    >
      <PayForm order={order} isFirst />
    </Step>
  );
}
