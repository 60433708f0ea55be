import { Button } from '@cybershield/ui';
import type { PeopleAction } from '../../kit/dashboard/people-action';
import { useSession } from '../../session/guard';
import type { Member } from './member';
import { unlink } from './team-actions';

interface Props {
  member: Member;
  start: (action: PeopleAction) => void;
}

/** Only an admin moves someone who can have a team of their own. */
export function useMayUnlink(member: Member): boolean {
  const { role } = useSession();
  return role === 'admin' || (role === 'manager' && member.role === 'employee');
}

export function UnlinkButton({ member, start }: Props) {
  if (!useMayUnlink(member)) return null;
  return (
    <Button
      variant="ghost"
      size="sm"
      aria-label={`Unlink ${member.name}`}
      onClick={() => start(unlink([member]))}
    >
      Unlink
    </Button>
  );
}
