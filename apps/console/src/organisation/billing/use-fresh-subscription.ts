import { useEffect } from 'react';
import type { Schemas } from '../../kit/api/types';
import { queryClient, useGet } from '../../kit/api/queries';
import { useHasLapsed } from '../../people/members/lapse';
import { refreshSession } from '../../session/actions';

const PATH = '/api/v1/billing/subscription';

/**
 * Has the server ask Stripe, since someone back from the portal may arrive before its event does.
 * Any news is then read again by the whole dashboard, which so never disagrees with itself.
 */
export function useFreshSubscription(known: Schemas['Subscription']) {
  const query = useGet(PATH, { query: { enabled: known.source === 'stripe' } });
  const fresh = JSON.stringify(query.data ?? known);
  const isBehind = fresh !== JSON.stringify(known);
  useEffect(() => {
    if (isBehind)
      void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== PATH });
  }, [isBehind, fresh]);

  const isSessionBehind = useHasLapsed() !== (known.status === 'lapsed');
  useEffect(() => {
    if (isSessionBehind) void refreshSession();
  }, [isSessionBehind]);
  return query;
}
