import { useSearchParams } from 'react-router';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { WEBHOOKS } from './webhook';
import { WebhookList } from './webhook-list';
import { WebhookPage } from './webhook-page';

export function Webhooks() {
  const id = useSearchParams()[0].get('webhook');
  // A webhook starts failing, recovers or is turned off by its receiver with nobody's click.
  const query = useGet(WEBHOOKS, { query: { refetchInterval: 5000 } });
  return (
    <Loaded query={query} failure="Failed to load webhooks">
      {({ webhooks }) =>
        id ? (
          <WebhookPage key={id} webhook={webhooks.find((webhook) => webhook.id === id)} />
        ) : (
          <WebhookList webhooks={webhooks} />
        )
      }
    </Loaded>
  );
}
