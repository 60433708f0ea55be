import { countOf } from '@cybershield/core';
import { Alert, ButtonLink } from '@cybershield/ui';
import { useGet } from '../../kit/api/queries';
import { useSimulation } from '../../session/simulation';
import { useHasLapsed } from '../../people/members/lapse';
import { useMayChange } from '../../session/may-change';

/** Asks for the training's address, while anyone's e-mails would have no link without it. */
export function MissingLinksNotice() {
  const isSimulated = useSimulation() !== null;
  const mayChange = useMayChange();
  const enabled = !useHasLapsed() && mayChange && !isSimulated;
  const { data } = useGet('/api/v1/organisation/reminder-links', { query: { enabled } });
  if (!enabled || !data?.withoutLink) return null;
  const action = (
    <ButtonLink to="?tab=reminders" variant="secondary" size="sm">
      Add the address
    </ButtonLink>
  );
  return (
    <Alert
      role="note"
      tone="warning"
      title="Where do your people find their training?"
      actions={action}
      className="mb-6"
    >
      Reminders and reset notices to {countOf(data.withoutLink, 'person', 'people')} would have no
      link, because they have no login here.
    </Alert>
  );
}
