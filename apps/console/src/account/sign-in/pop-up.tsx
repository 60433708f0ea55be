import { Button, Logo } from '@cybershield/ui';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useLocation, useSearchParams } from 'react-router';
import { api } from '../../kit/api/client';
import { codeOf, messageOf } from '../../kit/api/errors';
import { logOut } from '../../session/actions';
import type { Session } from '../../session/store';
import { LoginForm } from './login-form';
import { SignInNotice } from './notice';
import { Panel, Strong } from './panel';
import { SignInSteps } from './steps';

interface Embed {
  org: string;
  origin: string;
}

function isOrigin(text: string): boolean {
  try {
    return new URL(text).origin === text;
  } catch {
    return false;
  }
}

/** The server checks the origin, and the browser delivers only to a page that really has it. */
async function handOver(embed: Embed, { member, account }: Session) {
  const { token } = await api.post('/api/v1/session/learner-token', { body: { embed } });
  const message = { token, memberId: member?.id, name: account.name };
  (window.opener as Window).postMessage(message, embed.origin);
  return true;
}

/** A refusal is explained here and never posted, or any site could ask who belongs where. */
function HandOver({ embed, session }: { embed: Embed; session: Session }) {
  const { error, isFetching, refetch } = useQuery({
    queryKey: ['hand-over', embed, session.account.id],
    queryFn: () => handOver(embed, session),
    refetchOnWindowFocus: false,
  });
  const warning = { icon: TriangleAlert, tone: 'warning' } as const;

  if (isFetching) return <Panel icon="busy" title="Opening your training..." />;
  if (!error) {
    const lead = 'You can close this window and go back to your training.';
    return <Panel icon={CircleCheck} tone="success" title="You are logged in" lead={lead} />;
  }
  if (codeOf(error) === 'ORIGIN_NOT_ALLOWED') {
    return (
      <Panel {...warning} title="This site is not allowed">
        <p className="text-muted">
          Your organisation has not approved <Strong>{embed.origin}</Strong>, so we have shared
          nothing with it. If it is your intranet, ask your administrator to add it to the allowed
          origins.
        </p>
        <Button onClick={() => close()}>Close this window</Button>
      </Panel>
    );
  }
  const isStranger = codeOf(error) === 'NOT_A_MEMBER';
  return (
    <Panel {...warning} title="We can’t open this training" lead={messageOf(error)}>
      <p className="text-muted">
        You are logged in as <Strong>{session.account.email || session.account.name}</Strong>.
      </p>
      {isStranger ? (
        <Button onClick={() => void logOut()}>Use another account</Button>
      ) : (
        <Button onClick={() => void refetch()}>Try again</Button>
      )}
    </Panel>
  );
}

/** The window that `<cyber-course org="...">` opens. The element closes it once it has a token. */
export function PopUp() {
  const { pathname, search } = useLocation();
  const [query] = useSearchParams();
  const embed = { org: query.get('org') ?? '', origin: query.get('origin') ?? '' };
  const here = pathname + search;
  const lead = (
    <>
      Continue to your training on <Strong>{embed.origin}</Strong>.
    </>
  );

  return (
    <>
      <div className="flex justify-center border-b py-4">
        <Logo />
      </div>
      {window.opener && embed.org && isOrigin(embed.origin) ? (
        <SignInSteps
          redirectTo={here}
          signedOut={
            <Panel title="Log In" lead={lead}>
              <SignInNotice />
              <LoginForm redirectTo={here} />
            </Panel>
          }
          signedIn={(session) => <HandOver embed={embed} session={session} />}
          onLater={() => close()}
        />
      ) : (
        <Panel
          icon={TriangleAlert}
          tone="warning"
          title="Start from your training page"
          lead="This window is not linked to a training page. Close it, and choose Log In there. If this keeps happening, tell your IT team: that page’s Cross-Origin-Opener-Policy must allow pop-ups."
        />
      )}
    </>
  );
}
