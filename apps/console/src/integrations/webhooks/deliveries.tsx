import { Button, toast } from '@cybershield/ui';
import { Inbox, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { useAction, useGet } from '../../kit/api/queries';
import { countOf, formatNumber } from '../../kit/dashboard/count';
import { Filter } from '../../kit/dashboard/filters';
import { List, STEADY } from '../../kit/dashboard/list';
import type { Column } from '../../kit/dashboard/table';
import { useList } from '../../kit/dashboard/use-list';
import { NONE } from '../../people/members/format';
import { useHasLapsed } from '../../people/members/lapse';
import { formatTime } from '../../kit/dashboard/dates';
import { MessageDialog } from './message-dialog';
import { MessageStatus } from './status';
import { answerTo, isUntried, on, WEBHOOK, type Message, type Webhook } from './webhook';

function whom({ body }: Message) {
  const { data } = JSON.parse(body) as { data: { member?: { name?: string } } };
  return data.member?.name;
}

const COLUMNS: Column<Message>[] = [
  {
    header: 'Event',
    cell: (message) => (
      <div className="wrap-anywhere">
        <p className="font-semibold">{message.type}</p>
        <p className="text-muted">{whom(message)}</p>
      </div>
    ),
  },
  { header: 'When', cell: ({ at }) => at && formatTime(at) },
  { header: 'Status', cell: (message) => <MessageStatus message={message} /> },
  {
    header: 'Answer',
    cell: (message) => <span className="wrap-anywhere">{answerTo(message) ?? NONE}</span>,
  },
  { header: 'Next try', cell: ({ nextTryAt }) => (nextTryAt ? formatTime(nextTryAt) : NONE) },
];

export function Deliveries({ webhook }: { webhook: Webhook }) {
  const list = useList({ filters: { show: ['problems'] } });
  const messages = useGet(`${WEBHOOK}/messages`, {
    params: { ...on(webhook).params, query: list.query },
    query: {
      ...STEADY,
      refetchInterval: ({ state }) => (state.data?.rows.some(isUntried) ? 1000 : 5000),
    },
  });
  const [viewed, setViewed] = useState<Message>();
  const replay = useAction(
    async (messageId: string | undefined) => {
      const body = { messageId };
      const { replayed } = await api.post(`${WEBHOOK}/replays`, { ...on(webhook), body });
      toast.success(`${countOf(replayed, 'event')} queued to be sent again`);
      setViewed(undefined);
    },
    { failure: 'Failed to replay' },
  );
  const mayReplay = !useHasLapsed() && webhook.isEnabled;
  const replayButton = (label: string, messageId?: string) => (
    <Button
      variant="secondary"
      size={messageId ? 'md' : 'sm'}
      busy={replay.isPending}
      onClick={() => replay.mutate(messageId)}
    >
      <RotateCw />
      {label}
    </Button>
  );

  return (
    <>
      <List
        label="Deliveries"
        intro={<h3 className="font-semibold">Deliveries in the last 30 days</h3>}
        list={list}
        query={messages}
        columns={COLUMNS}
        actions={(message) => (
          <Button
            variant="ghost"
            size="sm"
            aria-label={`View ${message.type} ${whom(message) ?? ''}`}
            onClick={() => setViewed(message)}
          >
            View
          </Button>
        )}
        failure="Failed to load deliveries"
        search="Search by person, event or id"
        tools={
          <>
            <Filter
              list={list}
              name="show"
              label="Show"
              all="All deliveries"
              options={[['problems', 'Failing']]}
            />
            {mayReplay &&
              webhook.failing > 0 &&
              replayButton(`Replay ${formatNumber(webhook.failing)} failing`)}
          </>
        }
        noMatch="No deliveries match"
        empty={{
          icon: Inbox,
          title: 'Nothing has been sent yet',
          children: 'Send a test to check that your server receives it.',
        }}
      />
      {viewed && (
        <MessageDialog
          message={messages.data?.rows.find(({ id }) => id === viewed.id) ?? viewed}
          action={mayReplay && replayButton('Replay', viewed.id)}
          onClose={() => setViewed(undefined)}
        />
      )}
    </>
  );
}
