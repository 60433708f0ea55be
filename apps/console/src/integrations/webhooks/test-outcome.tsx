import { Alert } from '@cybershield/ui';
import { useEffect } from 'react';
import { Loaded } from '../../kit/api/loaded';
import { refreshQueries, useGet } from '../../kit/api/queries';
import { answerTo, on, WEBHOOK, type Webhook } from './webhook';

/** How receivers usually answer a signature that they cannot verify. */
const REFUSALS = [400, 401, 403];

/** Follows one test event until its receiver has answered. */
export function TestOutcome({ webhook, messageId }: { webhook: Webhook; messageId: string }) {
  const query = useGet(`${WEBHOOK}/messages`, {
    params: { ...on(webhook).params, query: { search: messageId } },
    query: { refetchInterval: ({ state }) => state.data?.rows[0]?.status === 'waiting' && 500 },
  });
  const status = query.data?.rows[0]?.status;
  const isSettled = status !== undefined && status !== 'waiting';
  useEffect(() => {
    if (isSettled) void refreshQueries();
  }, [isSettled]);

  return (
    <Loaded query={query} failure="Failed to load the test’s outcome">
      {({ rows: [message] }) =>
        !message || !isSettled ? (
          <Alert title="Sending the test event">Your server has 10 seconds to answer.</Alert>
        ) : status === 'delivered' ? (
          <Alert tone="success" title="The test event was delivered">
            {answerTo(message)}
          </Alert>
        ) : (
          <Alert tone="error" title="The test event was not delivered" className="wrap-anywhere">
            {answerTo(message)}{' '}
            {REFUSALS.includes(message.answered ?? 0) &&
              'Check that your server has the current secret.'}
          </Alert>
        )
      }
    </Loaded>
  );
}
