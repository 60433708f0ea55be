import { Badge, Button, Card } from '@cybershield/ui';
import Bowser from 'bowser';
import { Monitor, Smartphone } from 'lucide-react';
import { api, type Reply } from '../../kit/api/client';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import { formatTime } from '../../kit/dashboard/dates';

type Listed = Reply<'get', '/api/v1/account/sessions'>['sessions'][number];

const endSession = (sessionId: string) =>
  api.delete('/api/v1/account/sessions/{sessionId}', { params: { path: { sessionId } } });

function Row({ id, isCurrent, userAgent, address, lastActiveAt }: Listed) {
  const end = useAction(endSession, {
    success: 'Session ended',
    failure: 'Failed to end the session',
  });
  const { browser, os, platform } = Bowser.parse(userAgent || 'unknown');
  const Icon = platform.type === 'mobile' ? Smartphone : Monitor;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t py-4 last:pb-0">
      <Icon className="size-5 text-muted max-sm:hidden" />
      <div id={id} className="min-w-0 flex-1 basis-48 text-sm">
        <p className="font-semibold">
          {[browser.name || 'Unknown browser', os.name].filter(Boolean).join(' on ')}
        </p>
        <p className="text-muted">
          Last active {formatTime(lastActiveAt)}
          {address && ` from ${address}`}
        </p>
      </div>
      {isCurrent ? (
        <Badge tone="success">This device</Badge>
      ) : (
        <Button
          variant="secondary"
          size="sm"
          aria-describedby={id}
          busy={end.isPending}
          onClick={() => end.mutate(id)}
        >
          End session
        </Button>
      )}
    </li>
  );
}

export function SessionsCard() {
  return (
    <Card
      title="Where you are logged in"
      description="Up to three devices at once. Each is logged out after 30 minutes without activity."
    >
      <Loaded query={useGet('/api/v1/account/sessions')} failure="Failed to load your sessions">
        {({ sessions }) => (
          <ul>
            {sessions.map((session) => (
              <Row key={session.id} {...session} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
