import { pounds } from '@cybershield/core';
import { Badge, Card, type Tone } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { FirstFew } from '../../kit/dashboard/first-few';
import { formatDay } from '../../people/members/format';
import { StripeLink } from './stripe-link';

const FIRST_SHOWN = 5;

const STATUSES: Partial<Record<string, { tone?: Tone; children: string }>> = {
  paid: { tone: 'success', children: 'Paid' },
  open: { tone: 'warning', children: 'Unpaid' },
  refunded: { tone: 'info', children: 'Refunded' },
  credit: { tone: 'info', children: 'Credit' },
  void: { children: 'Cancelled' },
};

function Row({ number, createdAt, totalPence, refundedPence, status, url }: Schemas['Invoice']) {
  const name = number ?? 'Invoice';
  return (
    <li className="flex items-center gap-3 py-3 text-sm first:pt-0 last:pb-0">
      <div className="min-w-0 flex-1 wrap-anywhere">
        {url ? (
          <StripeLink href={url} className="link inline-flex items-center gap-1.5">
            {name}
          </StripeLink>
        ) : (
          <span className="font-semibold">{name}</span>
        )}
        <p className="text-muted">
          {formatDay(createdAt)}
          {status === 'paid' && refundedPence > 0 && ` · ${pounds(refundedPence)} refunded`}
        </p>
      </div>
      <span className="font-semibold tabular-nums">{pounds(totalPence)}</span>
      <Badge {...(STATUSES[totalPence < 0 ? 'credit' : status] ?? { children: 'Written off' })} />
    </li>
  );
}

export function Invoices() {
  return (
    <Card title="Invoices">
      <Loaded query={useGet('/api/v1/billing/invoices')} failure="Failed to load invoices">
        {({ invoices }) => (
          <>
            {invoices.length === 0 && (
              <p className="text-sm text-muted">There are no invoices yet.</p>
            )}
            <FirstFew of={invoices} most={FIRST_SHOWN}>
              {(shown) => (
                <ul aria-label="Invoices" className="divide-y empty:hidden">
                  {shown.map((invoice) => (
                    <Row key={invoice.id} {...invoice} />
                  ))}
                </ul>
              )}
            </FirstFew>
          </>
        )}
      </Loaded>
    </Card>
  );
}
