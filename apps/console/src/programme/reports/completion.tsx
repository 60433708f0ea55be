import { ButtonLink, Card, EmptyState } from '@cybershield/ui';
import { CalendarCheck } from 'lucide-react';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { STEADY } from '../../kit/dashboard/list';
import { useHasLapsed } from '../../people/members/lapse';
import { Groups } from './groups';
import { People } from './people';
import { Totals } from './totals';
import { Trend } from './trend';
import { useReport } from './use-report';
import { useMayChange } from '../../session/may-change';

function NothingAssigned() {
  const { isTeam } = useReport();
  const mayChange = useMayChange();
  const assign = !useHasLapsed() && mayChange && !isTeam && (
    <ButtonLink to="?tab=assignments">Go to Assignments</ButtonLink>
  );
  return (
    <Card>
      <EmptyState as="h2" icon={CalendarCheck} title="No training is assigned" actions={assign}>
        Once {mayChange && !isTeam ? 'you assign' : 'an admin assigns'} training
        {isTeam && ' to your team'}, this shows who is on time and who is overdue.
      </EmptyState>
    </Card>
  );
}

export function Completion() {
  const { scope } = useReport();
  // The same question as the first set of bars asks, so one answer serves both.
  const query = useGet('/api/v1/reports/breakdown', {
    params: { query: { ...scope, by: 'department' } },
    query: STEADY,
  });
  return (
    <Loaded query={query} failure="Failed to load the report">
      {({ totals }) =>
        totals.assigned + totals.away === 0 &&
        !scope.courseId &&
        !scope.assignmentId &&
        !scope.groupId &&
        !scope.location &&
        !query.isPlaceholderData ? (
          <NothingAssigned />
        ) : (
          <div className="space-y-4">
            <Totals counts={totals} />
            {totals.assigned > 0 && <Groups />}
            <People />
            <Trend />
          </div>
        )
      }
    </Loaded>
  );
}
