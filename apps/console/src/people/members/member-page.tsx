import { ButtonLink, EmptyState, Menu, PageHeader, usePageTitle } from '@cybershield/ui';
import { ArrowLeft, UserX } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import { codeOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { usePeopleAction } from '../../kit/dashboard/people-action';
import { useSession } from '../../session/guard';
import { AbsenceCard } from '../absences/absence-card';
import { MemberCard } from '../cards/member-card';
import { MemberGroups } from '../groups/member-groups';
import { useAdminMenu } from './admin-menu';
import { CourseRecord } from './course-record';
import { CourseResets } from './course-resets';
import { LapseNotice, useHasLapsed } from './lapse';
import { memberPath, type MemberRecord } from './member';
import { MemberCertificates } from './member-certificates';
import { MemberDetails, SignIns } from './member-details';
import { MemberNotices } from './member-notices';
import { resetProgress, unlink } from './team-actions';
import { useMayUnlink } from './unlink-button';
import { seesEveryone } from '@cybershield/core';
import { READ_ONLY, useMayChange } from '../../session/may-change';

/** The list that led here, as it was left. */
function useWayBack(): string {
  const { role } = useSession();
  const from = (useLocation().state as { from?: string } | null)?.from;
  return from ?? (seesEveryone(role) ? '/dashboard/admin?tab=users' : '/dashboard/manager');
}

function WholeRecord({ record }: { record: MemberRecord }) {
  const { member, courses } = record;
  const isAdmin = useSession().role === 'admin';
  const hasLapsed = useHasLapsed();
  const mayChange = useMayChange();
  const canChange = mayChange && !hasLapsed;
  const [isSettingResets, setSettingResets] = useState(false);
  const navigate = useNavigate();
  const wayBack = useWayBack();
  const leave = () => void navigate(wayBack, { replace: true });
  const admin = useAdminMenu(
    (ids, wereErased) => wereErased && ids.length > 0 && leave(),
    (kept) => navigate(memberPath(kept), { replace: true, state: { from: wayBack } }),
  );
  const { start, dialogs } = usePeopleAction();
  const mayUnlink = useMayUnlink(member);
  const unlinking = {
    label: 'Unlink',
    onSelect: () => start({ ...unlink([member]), onDone: leave }),
  };
  const items = isAdmin
    ? admin.forOne(member)
    : [
        { label: 'Reset progress', onSelect: () => start(resetProgress([member])) },
        ...(mayUnlink ? [unlinking] : []),
      ];

  return (
    <>
      <div className="-mt-5">
        <PageHeader
          title={member.name}
          description={member.email ?? member.jobTitle}
          actions={
            mayChange
              ? (canChange || isAdmin) && <Menu labelled label="Actions" items={items} />
              : READ_ONLY
          }
        />
      </div>
      <LapseNotice />
      <MemberNotices record={record} />
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
        <div className="min-w-0 space-y-5 lg:col-start-2">
          <MemberDetails member={member} />
          <AbsenceCard member={member} />
        </div>
        <div className="min-w-0 space-y-5 lg:col-start-1 lg:row-span-2 lg:row-start-1">
          {courses.map((course) => (
            <CourseRecord
              key={course.courseId}
              course={course}
              onChangeReset={canChange ? () => setSettingResets(true) : undefined}
            />
          ))}
        </div>
        <div className="min-w-0 space-y-5">
          <MemberGroups member={member} />
          <MemberCertificates record={record} canCorrect={isAdmin && canChange} />
          <MemberCard member={member} />
          <SignIns record={record} />
        </div>
      </div>
      {isSettingResets && <CourseResets person={member} onClose={() => setSettingResets(false)} />}
      {admin.dialogs}
      {dialogs}
    </>
  );
}

export function MemberPage() {
  const { memberId = '' } = useParams();
  const query = useGet('/api/v1/members/{memberId}', { params: { path: { memberId } } });
  const wayBack = useWayBack();
  usePageTitle(query.data?.member.name);

  if (codeOf(query.error) === 'NOT_FOUND') {
    return (
      <EmptyState
        as="h1"
        icon={UserX}
        title="Member not found"
        actions={<ButtonLink to={wayBack}>Back to the dashboard</ButtonLink>}
      >
        They may have been deleted, or they are not one of your people.
      </EmptyState>
    );
  }
  return (
    <div className="page pb-16">
      <Link
        to={wayBack}
        className="relative mt-6 mb-1 flex w-fit items-center gap-1.5 rounded py-1 text-sm font-medium text-muted hover:text-ink"
      >
        <ArrowLeft className="size-4" />
        Back to the dashboard
      </Link>
      <Loaded query={query} failure="Failed to load employee data. Please try refreshing the page.">
        {(record) => <WholeRecord record={record} />}
      </Loaded>
    </div>
  );
}
