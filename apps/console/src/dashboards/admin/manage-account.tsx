import type { GroupInterval } from '@cybershield/core';
import { Button, Card } from '@cybershield/ui';
import { Suspense, useState } from 'react';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { EraseOrganisation } from '../../organisation/billing/erase-organisation';
import { Invoices } from '../../organisation/billing/invoices';
import { SubscriptionCard } from '../../organisation/billing/subscription-card';
import { useSimulation } from '../../session/simulation';
import { GroupReset } from '../../people/members/group-reset';
import { describeInterval, GOOD_PRACTICE, INTERVAL_LABELS } from '../../people/members/intervals';
import { useHasLapsed } from '../../people/members/lapse';
import { refreshSession } from '../../session/actions';
import { LeaverRetention } from './leaver-retention';
import { RenameOrganisation } from './rename-organisation';

async function saveInterval(choice: GroupInterval | null) {
  const interval = choice ?? 'none';
  await api.put('/api/v1/organisation/auto-reset', { body: { interval } });
  return `Auto-reset interval set to ${INTERVAL_LABELS[interval].toLowerCase()} for the organisation`;
}

async function rename(body: { name: string }) {
  await api.patch('/api/v1/organisation', { body });
  await refreshSession();
}

const OrganisationName = ({ name }: Schemas['Organisation']) => (
  <Card title="Organisation" actions={<RenameOrganisation name={name} save={rename} />}>
    <p className="text-lg font-semibold tracking-tight wrap-anywhere">{name}</p>
  </Card>
);

function OrganisationReset({ name, resetInterval }: Schemas['Organisation']) {
  const [isOpen, setOpen] = useState(false);
  const change = !useHasLapsed() && (
    <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
      Change interval
    </Button>
  );
  return (
    <Card title="Auto-reset" actions={change}>
      <p className="text-2xl font-semibold tracking-tight">{describeInterval(resetInterval)}</p>
      <div className="mt-2 space-y-2 text-sm/6 text-muted">
        <p>
          Auto-reset starts a course again, counting from the day each person completed it. They get
          an email 30 days before, and keep their certificates.
        </p>
        <p>
          A manager’s setting for their team overrides this one, and so does a setting for one
          person and course.
        </p>
        <p>{GOOD_PRACTICE}</p>
      </div>
      {isOpen && (
        <GroupReset
          title="Auto-reset for the organisation"
          description={`This applies to everyone at ${name}, unless their team or their course has a setting of its own.`}
          current={resetInterval}
          send={saveInterval}
          onClose={() => setOpen(false)}
        />
      )}
    </Card>
  );
}

export function ManageAccount() {
  const simulation = useSimulation();
  return (
    <Loaded query={useGet('/api/v1/organisation')} failure="Failed to load subscription data">
      {({ subscription, ...organisation }) =>
        subscription && (
          <div className="grid items-start gap-5 lg:grid-cols-2">
            <SubscriptionCard subscription={subscription} />
            <div className="grid grid-cols-1 gap-5">
              {simulation && (
                <Suspense>
                  <simulation.AccountActions
                    isCancelling={subscription.online?.state === 'cancelling'}
                  />
                </Suspense>
              )}
              {subscription.online && <Invoices />}
              <OrganisationName {...organisation} />
              <OrganisationReset {...organisation} />
              <LeaverRetention months={organisation.leaverRetentionMonths} />
              {subscription.seatsUsed === 0 && (
                <EraseOrganisation name={organisation.name} subscription={subscription} />
              )}
            </div>
          </div>
        )
      }
    </Loaded>
  );
}
