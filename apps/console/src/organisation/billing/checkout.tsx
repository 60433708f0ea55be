import { MAX_SEATS, pounds } from '@cybershield/core';
import { useSite } from '@cybershield/site';
import { Figures, orderPath, readOrder, type Order } from '@cybershield/site/pricing';
import { ButtonLink, Card, PageHeader } from '@cybershield/ui';
import { ShoppingCart } from 'lucide-react';
import { Link, useLocation } from 'react-router';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { formatNumber } from '../../kit/dashboard/count';
import { Panel } from '../../account/sign-in/panel';
import { Buyer } from './buyer';

function Summary({ order }: { order: Order }) {
  const quote = useGet('/api/v1/pricing/quote', {
    params: { query: order },
  });
  return (
    <div className="bg-wash p-5 max-md:border-b sm:p-8 md:border-r">
      <Loaded query={quote} failure="We could not get your price">
        {(quote) => (
          <>
            <Figures quote={quote} />
            {quote.cheaper && (
              <p className="mt-5 text-sm">
                <Link
                  to={orderPath('/checkout', { ...order, seats: quote.cheaper.seats })}
                  className="link"
                >
                  Switch to {quote.cheaper.seats} users
                </Link>{' '}
                and pay {pounds(quote.totalPence - quote.cheaper.totalPence)} less, at a lower rate.
              </p>
            )}
            <p className="mt-5 border-t pt-5 text-sm text-muted">
              It renews every {quote.years === 1 ? 'year' : `${quote.years} years`} until you
              cancel. We email you a week before, and again the day before.
            </p>
          </>
        )}
      </Loaded>
      <Link to={orderPath('/pricing', order)} className="link mt-4 inline-block text-sm">
        Change order
      </Link>
    </div>
  );
}

/** Open to anyone, so that a visitor sees their order before being asked to sign up. */
export function Checkout() {
  const order = readOrder(useLocation().search);
  const { canBuyOnline } = useSite().billing;
  if (!canBuyOnline) {
    return (
      <Panel icon={ShoppingCart} title="Ask us for a quote" lead="We do not take payments online.">
        <ButtonLink to={order ? orderPath('/pricing', order) : '/pricing'}>View Pricing</ButtonLink>
      </Panel>
    );
  }
  if (!order) {
    const lead = `This address holds no order. Choose from 1 to ${formatNumber(MAX_SEATS)} users, and a billing cycle.`;
    return (
      <Panel icon={ShoppingCart} title="Choose your seats" lead={lead}>
        <ButtonLink to="/pricing">View Pricing</ButtonLink>
      </Panel>
    );
  }
  return (
    <div className="page pb-16">
      <div className="mx-auto max-w-4xl">
        <PageHeader
          title="Your Order"
          description="Every course, with a certificate for each one completed."
        />
        <Card flush className="grid grid-cols-1 md:grid-cols-2">
          <Summary order={order} />
          <div className="flex flex-col gap-5 p-5 sm:p-8">
            <Buyer order={order} />
          </div>
        </Card>
      </div>
    </div>
  );
}
