import { Badge, ButtonLink, Card } from '@cybershield/ui';
import { useSession } from '../../session/guard';
import { AddressCard } from './address';
import { CookiesCard, NameCard, PasswordCard } from './details';
import { SessionsCard } from './sessions';
import { SettingsPage } from './settings-page';
import { DeleteCard, DownloadCard } from './your-data';

export function Settings() {
  const { account, member, mfa } = useSession();
  return (
    <SettingsPage
      title="Account Settings"
      description={`You log in as ${account.email}.`}
      back={{ to: '/profile', label: 'Your Profile' }}
    >
      <NameCard />
      {member && <AddressCard />}
      <PasswordCard />
      <Card
        title="Multi-factor authentication"
        description="A code from your phone as well as your password."
        actions={mfa.isEnrolled ? <Badge tone="success">Enabled</Badge> : <Badge>Not set up</Badge>}
      >
        <ButtonLink to="/mfa-settings" variant="secondary">
          MFA Settings
        </ButtonLink>
      </Card>
      <SessionsCard />
      <CookiesCard />
      <DownloadCard />
      <DeleteCard />
    </SettingsPage>
  );
}
