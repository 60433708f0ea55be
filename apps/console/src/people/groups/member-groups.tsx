import { seesEveryone } from '@cybershield/core';
import { Card } from '@cybershield/ui';
import { Link } from 'react-router';
import { useSession } from '../../session/guard';
import type { Member } from '../members/member';
import { peopleIn } from './group';

export function MemberGroups({ member: { groups } }: { member: Member }) {
  const isWhole = seesEveryone(useSession().role);
  if (groups.length === 0) return null;
  return (
    <Card title="Groups">
      <ul className="flex flex-wrap gap-2 text-sm">
        {groups.map((group) => (
          <li key={group.id} className="min-w-0">
            <Link
              to={
                isWhole ? peopleIn(group) : `/dashboard/manager?tab=employees&groupId=${group.id}`
              }
              className="block rounded-lg border bg-quiet px-2.5 py-1 font-medium wrap-anywhere hover:text-accent-text hover:underline"
            >
              {group.name}
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
