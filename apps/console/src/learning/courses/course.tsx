import { CyberCourse, type ErrorDetail, type NavigateDetail } from '@cybershield/player';
import { NotFound, useSite } from '@cybershield/site';
import { usePageTitle, useTheme } from '@cybershield/ui';
import { use, useState } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { refreshSession } from '../../session/actions';
import { useSession } from '../../session/guard';
import { getToken } from './learner';
import { PlayerOverridesContext } from './player-overrides';

/** The server resumes at the furthest step. This also recalls an earlier one, across a sign-in. */
const stepsShown = new Map<string, string>();

function onError({ code }: ErrorDetail) {
  if (code === 'SUBSCRIPTION_LAPSED' || code === 'MEMBER_DEACTIVATED') void refreshSession();
}

/** The same player as in the embed. The address follows it, and it follows the address. */
export function Course() {
  const overrides = use(PlayerOverridesContext);
  const navigate = useNavigate();
  const theme = useTheme();
  const visit = useLocation();
  const params = useParams();
  // The router draws a new address in a transition, and would skip one that Back had undone by then.
  const [move, setMove] = useState<{ from: object; courseId: string; moduleId: string }>();
  const { courseId, moduleId } = move?.from === visit ? move : params;
  const { account } = useSession();
  const course = useSite().courses.find(({ id }) => id === courseId);
  const module = course?.modules.find(({ id }) => id === moduleId);
  const title = course && (module ? `${module.title}: ${course.title}` : course.title);
  usePageTitle(title ?? 'Page Not Found');
  if (!course) return <NotFound />;

  function onNavigate({ courseId, moduleId, stepId, byLearner }: NavigateDetail) {
    const path = `/courses/${courseId}/${moduleId}`;
    if (stepId) return void stepsShown.set(account.id + path, stepId);
    const hasLeft = !location.pathname.startsWith('/courses/');
    if (hasLeft || encodeURI(path) === location.pathname) return;
    setMove({ from: visit, courseId, moduleId });
    void navigate(path, { replace: !byLearner, state: { keepsFocus: true } });
  }

  return (
    // The page's header has the logo already.
    <div className="[&_[part=logo]]:hidden! mx-auto w-full max-w-6xl px-2 pt-3 pb-12 sm:px-6 sm:pt-6">
      <h1 className="sr-only">{title}</h1>
      <CyberCourse
        {...overrides}
        server={location.origin}
        getToken={getToken}
        course={course.id}
        module={moduleId}
        step={stepsShown.get(`${account.id}/courses/${courseId}/${moduleId}`)}
        theme={theme}
        onNavigate={onNavigate}
        onError={onError}
        onBackToCourses={() => void navigate('/courses')}
        onOpenProfile={() => void navigate('/profile')}
      />
    </div>
  );
}
