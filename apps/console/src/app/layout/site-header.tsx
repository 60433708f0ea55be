import { SITE_LINKS, useSite } from '@cybershield/site';
import { ButtonLink, Header } from '@cybershield/ui';
import type { Session } from '../../session/store';
import { AccountLinks } from './account-links';
import { ConnectionNotice } from './connection-notice';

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

export function SiteHeader({ session }: { session: Session | null | undefined }) {
  const { brand } = useSite();
  return (
    <Header
      notice={<ConnectionNotice />}
      links={session?.member || brand ? [] : SITE_LINKS}
      actions={session ? <AccountLinks session={session} /> : <SignedOut offersSignUp={!brand} />}
    />
  );
}
