import { Alert, ButtonLink, Card, EmptyState, PageHeader, Tabs } from '@cybershield/ui';
import { useQuery } from '@tanstack/react-query';
import { Lock, Settings } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { Loaded } from '../../kit/api/loaded';
import { useLearner } from '../courses/learner';
import { useSession } from '../../session/guard';
import { Certificates } from './certificates';
import { LearningProgress } from './learning-progress';
import { MyCourses } from './my-courses';
import { ResetProgress } from './reset-progress';
import { Summary } from './summary';
import { ToDo } from './to-do';

const Restricted = () => (
  <Card>
    <EmptyState
      as="h2"
      icon={Lock}
      title="Course Access Restricted"
      actions={
        <>
          <ButtonLink to="/demo" variant="secondary">
            Try Demo
          </ButtonLink>
          <ButtonLink to="/pricing">View Pricing</ButtonLink>
        </>
      }
    >
      The full courses need a subscription, or an invitation from your organisation.
    </EmptyState>
  </Card>
);

const Lapsed = () => (
  <Alert tone="warning" title="Access changed">
    Your organisation’s subscription has ended, so courses are paused. Your progress is kept, and
    you can still download your certificates.
  </Alert>
);

const NoTraining = () => (
  <Alert title="Your account does not include training">
    As a viewer you read your organisation’s records. To take the courses too, ask an admin.
  </Alert>
);

export function Profile() {
  const learner = useLearner();
  const { role, method, member } = useSession();
  const [query, setQuery] = useSearchParams();
  const canLearn = member !== null && member.isEntitled && member.trains;
  const isPaused = member !== null && !canLearn;
  const progress = useQuery({
    queryKey: ['progress'],
    queryFn: learner.getProgress,
    enabled: canLearn,
  });
  const courses = member ? progress.data?.courses : [];
  const tab = isPaused || query.get('tab') === 'certificates' ? 'certificates' : 'courses';

  const myCourses = progress.data && <MyCourses progress={progress.data} />;
  return (
    <div className="page pb-16">
      <PageHeader
        title="Your Profile"
        actions={
          method !== 'card' && (
            <ButtonLink to="/profile/settings" variant="secondary" size="sm">
              <Settings />
              Account Settings
            </ButtonLink>
          )
        }
      />
      <div className="space-y-6">
        {isPaused && (member.trains ? <Lapsed /> : <NoTraining />)}
        {canLearn && (
          <Loaded query={progress} failure="Failed to load your progress">
            {(loaded) => <ToDo progress={loaded} />}
          </Loaded>
        )}
        <div className={`grid gap-5 ${isPaused ? '' : 'lg:grid-cols-2'}`}>
          <Summary progress={isPaused ? undefined : courses} />
          {!isPaused && (
            <LearningProgress progress={courses} isLoading={progress.isLoading}>
              {canLearn && role !== 'employee' && role !== 'viewer' && <ResetProgress />}
            </LearningProgress>
          )}
        </div>
        {member ? (
          <Tabs
            label="Your training"
            value={tab}
            onChange={(tab) => setQuery({ tab }, { replace: true })}
            tabs={[
              { value: 'courses', label: 'My Courses', content: myCourses, disabled: isPaused },
              { value: 'certificates', label: 'Archived Certificates', content: <Certificates /> },
            ]}
          />
        ) : (
          <Restricted />
        )}
      </div>
    </div>
  );
}
