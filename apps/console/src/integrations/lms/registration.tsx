import { Alert, Button, Card } from '@cybershield/ui';
import { api } from '../../kit/api/client';
import { useAction, useGet } from '../../kit/api/queries';
import { useSecondsUntil } from '../../kit/forms/countdown';
import { Snippet } from '../snippet';
import { formatTime } from '../../kit/dashboard/dates';
import { CONNECTION, on, POLL_MS, type Connection } from './connection';
import { Problem } from './problem';

const INVITATION = `${CONNECTION}/invitation` as const;

/** Dynamic Registration. */
export function Registration({ connection, paste }: { connection: Connection; paste: string }) {
  const { invitationExpiresAt: expiresAt } = connection;
  const invite = useAction(() => api.post(INVITATION, on(connection)), {
    failure: 'Failed to make an address',
  });
  const [latest] =
    useGet(`${CONNECTION}/events`, {
      ...on(connection),
      query: { refetchInterval: expiresAt ? POLL_MS : false },
    }).data?.rows ?? [];
  const isOpen = useSecondsUntil(Date.parse(expiresAt ?? '') || 0) > 0;
  const url = isOpen && invite.data?.expiresAt === expiresAt && invite.data.url;

  return (
    <Card
      as="h3"
      title="Paste one address into your LMS"
      description="The LMS and the training then exchange their details themselves. LTI calls this Dynamic Registration."
    >
      <div className="max-w-3xl space-y-4 text-[0.9375rem]/6">
        <p>{paste}</p>
        {url && <Snippet title="Registration address" code={url} />}
        <p role="status" className="text-sm text-muted empty:hidden">
          {expiresAt && !isOpen && 'The last address has expired.'}
          {expiresAt &&
            isOpen &&
            `Waiting for your LMS. The address works once, until ${formatTime(expiresAt)}. ${
              url
                ? 'Copy it now, as it is not shown again. Anyone who has it can connect an LMS, so give it only to your LMS’s administrator.'
                : 'It cannot be shown again, and a new one cancels it.'
            }`}
        </p>
        {latest?.problem && (
          <Alert tone="warning" title="The last attempt did not work">
            <Problem problem={latest.problem} />
          </Alert>
        )}
        <Button
          variant={url ? 'secondary' : 'primary'}
          busy={invite.isPending}
          onClick={() => invite.mutate()}
        >
          {expiresAt ? 'Get a new address' : 'Get the address'}
        </Button>
      </div>
    </Card>
  );
}
