import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { codeOf } from '../../kit/api/errors';
import { refreshSession } from '../../session/actions';

const POLL_MS = 5000;
const MOST_ATTEMPTS = 5;

const isSettled = (status = 'open') => status !== 'open' && status !== 'processing';

/** Asks how an order stands until it is settled, or until it is the buyer's turn to ask. */
export function usePayment(checkoutId: string) {
  const [attempts, setAttempts] = useState(0);
  const hasGivenUp = attempts >= MOST_ATTEMPTS;
  const query = useQuery({
    queryKey: ['payment', checkoutId],
    async queryFn() {
      try {
        const payment = await api.get('/api/v1/billing/checkouts/{checkoutId}', {
          params: { path: { checkoutId } },
          headers: { 'X-Background': '1' },
        });
        // Paying changes the buyer's role, which also ends any demo.
        if (payment.status === 'paid') await refreshSession();
        return payment;
      } finally {
        setAttempts((count) => count + 1);
      }
    },
    refetchInterval: ({ state }) =>
      !hasGivenUp &&
      !isSettled(state.data?.status) &&
      codeOf(state.error) !== 'NOT_FOUND' &&
      POLL_MS,
    refetchOnWindowFocus: false,
    retry: false,
    gcTime: 0,
  });
  return { query, hasGivenUp, hasAsked: attempts > 0 };
}
