import { Badge, Meter, PageHeader } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { countOf, formatNumber } from '../../kit/dashboard/count';
import { RefreshButton } from '../../kit/dashboard/refresh-button';
import { StatCard, StatCards } from '../../kit/dashboard/stat-card';
import { UrlTabs } from '../../kit/dashboard/url-tabs';
import { Events, LIVE } from './events';

const RISK_TONES = { Low: 'success', Medium: 'warning', High: 'error', Critical: 'error' } as const;

function Summary({ summary }: { summary: Schemas['SecuritySummary'] }) {
  const { totalLogins, activeSessions, failedLogins, typos, mfaAdoption, risk, alerts } = summary;
  return (
    <StatCards>
      <StatCard label="Total Logins (24h)" value={formatNumber(totalLogins)}>
        {countOf(activeSessions, 'active session')} now
      </StatCard>
      <StatCard label="Failed Logins" value={formatNumber(failedLogins)}>
        {typos > 0
          ? `Includes ${countOf(typos, 'typo')}, put right within 15 minutes and not scored`
          : 'In the last 24 hours'}
      </StatCard>
      <StatCard label="MFA Adoption" value={`${mfaAdoption}%`}>
        <Meter label="MFA adoption" value={mfaAdoption} className="my-2" />
        Of all accounts
      </StatCard>
      <StatCard
        label="Risk Score"
        to="?tab=alerts"
        value={
          <span className="flex flex-wrap items-center gap-x-2">
            {risk.score}{' '}
            <Badge tone={RISK_TONES[risk.level]} className="tracking-normal">
              {risk.level}
            </Badge>
          </span>
        }
      >
        Out of 100, with {countOf(alerts, 'alert')} in 24 hours
      </StatCard>
    </StatCards>
  );
}

export function Security() {
  const summary = useGet('/api/v1/security/summary', { query: LIVE });
  return (
    <div className="page pb-16">
      <PageHeader
        title="Security Dashboard"
        description="Logins and changes across every organisation. It refreshes every 30 seconds."
        actions={<RefreshButton />}
      />
      <Loaded query={summary} failure="Failed to load dashboard statistics">
        {(data) => <Summary summary={data} />}
      </Loaded>
      <UrlTabs
        label="Security"
        tabs={[
          { value: 'events', label: 'Recent Events', content: <Events kind="recent" /> },
          { value: 'alerts', label: 'Security Alerts', content: <Events kind="alerts" /> },
        ]}
      />
    </div>
  );
}
