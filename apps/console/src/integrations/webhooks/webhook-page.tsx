import { Accordion, Alert, Badge, Button, Card, EmptyState } from '@cybershield/ui';
import { Send, Unplug } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { api } from '../../kit/api/client';
import { useAction } from '../../kit/api/queries';
import { BackLink } from '../../kit/dashboard/back-link';
import { sectionPath } from '../paths';
import { useHasLapsed } from '../../people/members/lapse';
import { Deliveries } from './deliveries';
import { VerifySnippet } from './secret-dialog';
import { WebhookStatus } from './status';
import { TestOutcome } from './test-outcome';
import { change, EVENT_TYPES, EVENT_WORDS, on, WEBHOOK, type Webhook } from './webhook';
import { WebhookMenu } from './webhook-menu';

function Overview({ webhook }: { webhook: Webhook }) {
  const hasLapsed = useHasLapsed();
  const heading = useRef<HTMLHeadingElement>(null);
  // What had the focus has just gone: the list, or the button that turned it on.
  const takeFocus = () => heading.current?.focus({ preventScroll: true });
  useEffect(takeFocus, []);
  const test = useAction(() => api.post(`${WEBHOOK}/test`, on(webhook)), {
    failure: 'Failed to send a test event',
  });
  const turnOn = useAction(() => change(webhook, { isEnabled: true }).then(takeFocus), {
    success: 'Webhook turned on',
    failure: 'Failed to turn the webhook on',
  });
  const turnOnButton = !hasLapsed && (
    <Button size="sm" busy={turnOn.isPending} onClick={() => turnOn.mutate()}>
      Turn on
    </Button>
  );

  return (
    <div className="space-y-5">
      <Card className="space-y-4">
        <div className="flex flex-wrap items-center gap-3">
          <div className="flex min-w-0 flex-[1_1_20rem] flex-wrap items-center gap-x-3 gap-y-1">
            <h2
              ref={heading}
              tabIndex={-1}
              className="text-lg font-semibold wrap-anywhere outline-none"
            >
              {webhook.url}
            </h2>
            <WebhookStatus webhook={webhook} />
          </div>
          {!hasLapsed && (
            <Button
              variant="secondary"
              size="sm"
              busy={test.isPending}
              onClick={() => test.mutate()}
            >
              <Send />
              Send a test
            </Button>
          )}
          <WebhookMenu webhook={webhook} />
        </div>
        <ul aria-label="Sent when" className="flex flex-wrap gap-1.5">
          {EVENT_TYPES.filter((type) => webhook.events.includes(type)).map((type) => (
            <li key={type}>
              <Badge>{EVENT_WORDS[type]}</Badge>
            </li>
          ))}
        </ul>
        {!webhook.isEnabled && (
          <Alert tone="warning" title="This webhook is off" actions={turnOnButton}>
            No events are sent or kept for it. If no admin turned it off, look in the log for an
            answer of 410 Gone.
          </Alert>
        )}
        {test.data && <TestOutcome webhook={webhook} messageId={test.data.messageId} />}
      </Card>
      <Deliveries webhook={webhook} />
      <Accordion items={[{ title: 'How to verify an event', content: <VerifySnippet /> }]} />
    </div>
  );
}

export function WebhookPage({ webhook }: { webhook: Webhook | undefined }) {
  return (
    <>
      <BackLink to={sectionPath('webhooks')}>All webhooks</BackLink>
      {webhook ? (
        <Overview webhook={webhook} />
      ) : (
        <EmptyState icon={Unplug} title="Webhook not found">
          It may have been deleted.
        </EmptyState>
      )}
    </>
  );
}
