import { needsMfa } from '@cybershield/core';
import { Alert, Badge, Button, Card } from '@cybershield/ui';
import { useState } from 'react';
import { useAction } from '../../kit/api/queries';
import { useSession } from '../../session/guard';
import { SettingsPage } from '../settings/settings-page';
import { ChangeDialog, type Stage } from './change-dialog';
import { beginEnrolment } from './set-up';

const FEW_CODES = 3;

export function MfaSettings() {
  const { role, mfa } = useSession();
  const { isEnrolled, recoveryCodesLeft: left } = mfa;
  const [stage, setStage] = useState<Stage | null>(null);
  const begin = useAction(async () => setStage({ enrolment: await beginEnrolment() }), {
    failure: 'Failed to set up MFA',
  });

  return (
    <SettingsPage
      title="MFA Settings"
      description="Multi-factor authentication asks for a code from your phone as well as your password."
      back={{ to: '/profile/settings', label: 'Account Settings' }}
    >
      {!needsMfa(role) && (
        <Alert title="Multi-factor authentication is only required for admin and quinl users.">
          You can still use it, and we recommend that you do.
        </Alert>
      )}
      <Card
        title="Authenticator app"
        description={
          isEnrolled
            ? 'You are asked for a code each time you log in.'
            : 'Your password alone opens your account.'
        }
        actions={isEnrolled ? <Badge tone="success">Enabled</Badge> : <Badge>Not set up</Badge>}
      >
        {isEnrolled ? (
          <div className="flex flex-wrap gap-2">
            <Button variant="secondary" onClick={() => setStage({ ask: 'reconfigure' })}>
              Reconfigure MFA
            </Button>
            <Button variant="secondary" onClick={() => setStage({ ask: 'disable' })}>
              Disable MFA
            </Button>
          </div>
        ) : (
          <Button busy={begin.isPending} onClick={() => begin.mutate()}>
            Set Up MFA
          </Button>
        )}
        {needsMfa(role) && (
          <p className="mt-4 text-sm text-muted">
            Your role needs MFA. If you disable it, you must set it up again before you can go on.
          </p>
        )}
      </Card>
      {isEnrolled && (
        <Card
          title="Recovery codes"
          description="Each one gets you in once if you do not have your phone."
          actions={<Badge tone={left <= FEW_CODES ? 'warning' : undefined}>{left} left</Badge>}
        >
          <Button variant="secondary" onClick={() => setStage({ ask: 'replaceCodes' })}>
            Get new recovery codes
          </Button>
        </Card>
      )}
      {stage && <ChangeDialog stage={stage} goTo={setStage} />}
    </SettingsPage>
  );
}
