import { Card } from '@cybershield/ui';
import {
  Globe,
  GraduationCap,
  IdCard,
  KeyRound,
  MailQuestion,
  MailX,
  type LucideIcon,
} from 'lucide-react';
import { formatDate, formatTime } from '../../kit/dashboard/dates';
import { languageName } from './languages';
import { Presence, RoleAndStatus } from './columns';
import { ModulesDone } from './progress';
import { Facts } from './format';
import type { Member, MemberRecord } from './member';

export function MemberDetails({ member }: { member: Member }) {
  const { department, staffNumber, manager, createdAt, lastActiveAt } = member;
  const { jobTitle, location, startsOn, endsOn, language } = member;
  return (
    <Card title="Details">
      <Facts
        facts={{
          Progress: <ModulesDone {...member} />,
          Role: (
            <RoleAndStatus {...member}>
              <Presence {...member} />
            </RoleAndStatus>
          ),
          'Job title': jobTitle,
          Department: department,
          Location: location,
          'Staff number': staffNumber,
          Manager: manager?.name,
          ...(startsOn && { 'Start date': formatDate(startsOn) }),
          ...(endsOn && { 'End date': formatDate(endsOn) }),
          ...(language && { Language: languageName(language) }),
          Added: formatDate(createdAt),
          'Last active': lastActiveAt ? formatTime(lastActiveAt) : 'Never',
        }}
      />
    </Card>
  );
}

type Way = [icon: LucideIcon, title: string, text: string];

function onThisSite({ isVerified, hasMfa, status, email, hasCard }: Member): Way {
  if (isVerified) return [KeyRound, 'Email and password', hasMfa ? 'MFA is on.' : 'MFA is off.'];
  if (hasCard) return [IdCard, 'Sign-in card', 'They scan or type it, then give their PIN.'];
  if (!email) return [MailX, 'No email address', 'On this site they need a sign-in card.'];
  return status === 'invited'
    ? [MailQuestion, 'Invited', 'They can log in once they accept the emailed link.']
    : [MailQuestion, 'No login on this site', 'A verification link from an admin gives them one.'];
}

function fromOutside({
  kind,
  issuer,
  subject,
  createdAt,
}: MemberRecord['identities'][number]): Way {
  const known = `Known there as ${subject}${createdAt ? `, since ${formatDate(createdAt)}` : ''}`;
  const source = kind === 'scorm' ? 'SCORM package' : 'LMS';
  return kind === 'api'
    ? [Globe, 'Your own site or intranet', known]
    : [GraduationCap, `${source} at ${issuer.replace(/^https?:\/\//, '')}`, known];
}

export function SignIns({ record: { member, identities } }: { record: MemberRecord }) {
  const ways = [...identities.map(fromOutside), onThisSite(member)];
  return (
    <Card title="How they sign in">
      <ul className="space-y-3 text-sm">
        {ways.map(([Icon, title, text]) => (
          <li key={title + text} className="flex gap-3">
            <Icon className="mt-0.5 size-4 text-muted" />
            <div className="min-w-0 wrap-anywhere">
              <p className="font-medium">{title}</p>
              <p className="text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
