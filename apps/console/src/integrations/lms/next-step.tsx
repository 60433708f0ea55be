import { Alert, Button } from '@cybershield/ui';
import { useAction, useGet } from '../../kit/api/queries';
import { change, CONNECTION, on, type Connection } from './connection';
import { GUIDES } from './guides';

function TurnedOff({ connection }: { connection: Connection }) {
  const turnOn = useAction(() => change(connection, { isEnabled: true }), {
    success: 'Connection turned on',
    failure: 'Failed to turn on the connection',
  });
  const button = (
    <Button variant="secondary" size="sm" busy={turnOn.isPending} onClick={() => turnOn.mutate()}>
      Turn on
    </Button>
  );
  return (
    <Alert tone="warning" title="This connection is turned off" actions={button}>
      Launches are refused, and grades wait until it is on again.
    </Alert>
  );
}

/** What stands between this connection and its first launch, if anything does. */
export function NextStep({ connection }: { connection: Connection }) {
  const { platform, isEnabled, kind, lastWorkedAt, trustsEmail } = connection;
  const events = useGet(`${CONNECTION}/events`, on(connection)).data?.rows;
  if (!isEnabled) return <TurnedOff connection={connection} />;
  if (!platform) return null;

  const guide = GUIDES[kind];
  const hasJustRegistered = events?.find(({ problem }) => !problem)?.kind === 'registration';
  const lacksDeployment = platform.deployments.length === 0;
  if (lastWorkedAt && !hasJustRegistered && !lacksDeployment) return null;
  const steps = [
    hasJustRegistered && guide.activate,
    lacksDeployment &&
      `Add the deployment ID in Settings, or every launch will be refused. ${guide.deployment}`,
    !trustsEmail &&
      'If these people are already members here, see “People and seats” in Settings first, so that nobody takes a second seat.',
    guide.add,
  ].filter((step) => step !== false);
  return (
    <Alert
      tone={lacksDeployment ? 'warning' : 'info'}
      title={hasJustRegistered ? 'Your LMS has registered. To finish:' : 'What to do next'}
    >
      <ol className={steps.length > 1 ? 'mt-1 list-decimal space-y-1 pl-5' : undefined}>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </Alert>
  );
}
