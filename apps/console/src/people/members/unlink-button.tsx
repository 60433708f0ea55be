import { Button } from '@cybershield/ui';
import type { PeopleAction } from '../../kit/dashboard/people-action';
import type { Member } from './member';
import { unlink } from './team-actions';

interface Props {
  member: Member;
  start: (action: PeopleAction) => void;
}

export const UnlinkButton = ({ member, start }: Props) => (
  <Button
    variant="ghost"
    size="sm"
    aria-label={`Unlink ${member.name}`}
    onClick={() => start(unlink([member]))}
  >
    Unlink
  </Button>
);
