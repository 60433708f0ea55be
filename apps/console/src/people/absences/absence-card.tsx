import { Button, Card, toast } from '@cybershield/ui';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { useAction } from '../../kit/api/queries';
import { dayInWords } from '../../kit/dashboard/days';
import { useMayChange } from '../../session/may-change';
import { useHasLapsed } from '../members/lapse';
import type { Member } from '../members/member';
import { AbsenceDialog } from './absence-dialog';

const PATH = '/api/v1/members/{memberId}/absence';

function inWords({ absence, isAway }: Member): string {
  if (!absence) return 'Not away';
  const { from, until } = absence;
  const start = `${isAway ? 'Away since' : 'Will be away from'} ${dayInWords(from)}`;
  return until ? `${start}, until ${dayInWords(until)}` : `${start}, with no last day set`;
}

/** Whether someone is away, with the means to change that. */
export function AbsenceCard({ member }: { member: Member }) {
  const { absence, isAway } = member;
  const params = { path: { memberId: member.id } };
  const [hasLapsed, mayChange] = [useHasLapsed(), useMayChange()];
  const [isEditing, setEditing] = useState(false);
  const end = useAction(() => api.delete(PATH, { params }), {
    success: 'Time away ended',
    failure: 'Failed to end the time away',
  });
  if (member.status === 'deactivated') return null;

  return (
    <Card title="Time away">
      <div className="space-y-1 text-sm">
        <p className="font-medium">{inWords(member)}</p>
        {absence && (
          <p className="text-muted">
            While away, they are sent nothing and are never overdue. What falls due meanwhile waits
            until after their return.
          </p>
        )}
      </div>
      {mayChange && !hasLapsed && (
        <div className="mt-4 flex flex-wrap gap-2">
          <Button variant="secondary" size="sm" onClick={() => setEditing(true)}>
            {absence ? 'Change dates' : 'Mark as away'}
          </Button>
          {absence && (
            <Button variant="secondary" size="sm" busy={end.isPending} onClick={() => end.mutate()}>
              {isAway ? 'Mark as back today' : 'Cancel time away'}
            </Button>
          )}
        </div>
      )}
      {isEditing && (
        <AbsenceDialog
          who={member.name}
          absence={absence}
          send={(body) =>
            api.put(PATH, { params, body }).then(() => toast.success('Time away saved'))
          }
          onClose={() => setEditing(false)}
        />
      )}
    </Card>
  );
}
