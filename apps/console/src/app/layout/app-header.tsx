import { SITE_LINKS, useSite } from '@cybershield/site';
import { Button, ButtonLink, ConnectionBar, Header, HeaderLink } from '@cybershield/ui';
import { ShieldAlert } from 'lucide-react';
import { useDemoSession } from '../demo/persona';
import { DemoExit } from '../demo/slots';
import { APP_PAGES } from '../pages';
import { admits } from '../../session/access';
import { logOut } from '../../session/actions';
import { useSessionState, type Session } from '../../session/store';
import { useLoadFailure } from './load-failure';

const SignedOut = ({ offersSignUp }: { offersSignUp: boolean }) => (
  <>
    <ButtonLink to="/login" variant="ghost" size="sm">
      Log In
    </ButtonLink>
    {offersSignUp && (
      <ButtonLink to="/register" size="sm">
        Sign Up
      </ButtonLink>
    )}
  </>
);

function SignedIn({ session: { role, pending, member } }: { session: Session }) {
  const links = APP_PAGES.flatMap(({ path, link, access = {} }) =>
    link && !pending && admits(access, role) ? [{ label: link, to: path }] : [],
  );
  if (member) links.splice(-1, 0, { label: 'Courses', to: '/courses' });
  return (
    <>
      {links.map((link) => (
        <HeaderLink key={link.to} {...link} />
      ))}
      {pending && (
        <ButtonLink to="/login" variant="ghost" size="sm" className="whitespace-nowrap">
          <ShieldAlert className="text-warn md:max-lg:hidden" />
          {pending.endsWith('mfa') ? 'MFA Required' : 'Finish login'}
        </ButtonLink>
      )}
      <DemoExit />
      <Button variant="secondary" size="sm" onClick={() => void logOut()}>
        Logout
      </Button>
    </>
  );
}

export function AppHeader() {
  const { session: own, isUnreachable } = useSessionState();
  const session = useDemoSession() ?? own;
  const { brand } = useSite();
  const failedToLoad = useLoadFailure();
  return (
    <Header
      notice={(failedToLoad || isUnreachable) && <ConnectionBar />}
      links={session?.member || brand ? [] : SITE_LINKS}
      actions={session ? <SignedIn session={session} /> : <SignedOut offersSignUp={!brand} />}
    />
  );
}
