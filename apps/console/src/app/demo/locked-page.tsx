import { Card, EmptyState } from '@cybershield/ui';
import { Lock } from 'lucide-react';
import { DISABLED } from './disabled';
import { UpgradeButton } from './parts';

const WITH_A_SUBSCRIPTION: Record<string, string> = {
  import: 'you add your whole staff list at once, from a spreadsheet or your HR system',
  cards: 'you print sign-in cards for staff who have no email address',
  assignments: 'you set who has to do which courses, and by when',
  reminders: 'people are reminded by email, and managers get a weekly digest',
  reports: 'you see who is overdue and which questions are most missed, and can export it all',
  branding: 'lessons, emails and certificates carry your own name, logo and colour',
  integrations: 'this is where you make API keys and put the training inside your own intranet',
  audit: 'every sign-in and change in your organisation is listed here',
};

export const LockedPage = ({ tab, label }: { tab: string; label: string }) => (
  <Card>
    <EmptyState as="h2" icon={Lock} title={`${label} ${DISABLED}`} actions={<UpgradeButton />}>
      With a subscription, {WITH_A_SUBSCRIPTION[tab]}.
    </EmptyState>
  </Card>
);
