import { Button, ButtonLink, HeaderLink } from '@cybershield/ui';
import { ShieldAlert } from 'lucide-react';
import { admits } from '../../session/access';
import { logOut } from '../../session/actions';
import type { Session } from '../../session/store';
import { DemoExit } from '../demo/slots';
import { APP_PAGES } from '../pages';

/** Where a signed-in person can go, and their way out. */
export function AccountLinks({ session: { role, pending, member } }: { session: Session }) {
  const links = APP_PAGES.flatMap(({ path, link, access = {} }) =>
    link && !pending && admits(access, role)
      ? [{ label: role === 'viewer' && link === 'Admin' ? 'Dashboard' : link, to: path }]
      : [],
  );
  if (member?.trains) links.splice(-1, 0, { label: 'Courses', to: '/courses' });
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
