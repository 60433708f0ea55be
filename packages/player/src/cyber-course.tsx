'use client';

import { CoursePage } from './course/course-page';
import { UnsavedNotice } from './course/on-demand';
import { RefresherOffer } from './due/on-demand';
import { ExitsContext, usePlayer, usePlayerState } from './frame/context';
import { Frame } from './frame/frame';
import { Gate } from './frame/gate';
import { onDemand } from './frame/on-demand';
import { useHostNavigation } from './frame/use-host-navigation';
import type { CyberCourseProps } from './props';
import { findCourse } from './store/selectors';
import { Loading } from './ui/loading';

const Catalogue = onDemand(async () => (await import('./catalogue/catalogue')).Catalogue);
const CertificateShelf = onDemand(
  async () => (await import('./certificates/certificate-shelf')).CertificateShelf,
);
const RefresherView = onDemand(
  async () => (await import('./refresher/refresher-view')).RefresherView,
);

function Screens(props: CyberCourseProps) {
  const { isLapsed, hasRefresher, isRefreshing, place, course } = usePlayerState((state) => ({
    isLapsed: state.problem?.code === 'SUBSCRIPTION_LAPSED',
    hasRefresher: state.hasRefresher,
    isRefreshing: state.isRefreshing,
    place: state.place,
    course: findCourse(
      state,
      state.place && 'courseId' in state.place ? state.place.courseId : null,
    ),
  }));
  const { backend } = usePlayer();
  useHostNavigation(props);

  return (
    <>
      <Gate>
        {place ? (
          <>
            {backend.mode !== 'learner' && <UnsavedNotice />}
            {hasRefresher && !isRefreshing && <RefresherOffer />}
            {isRefreshing ? (
              <RefresherView />
            ) : course ? (
              <CoursePage course={course} hostNamedCourse={Boolean(props.course)} />
            ) : (
              <Catalogue />
            )}
          </>
        ) : (
          <Loading label="loadingCourse" />
        )}
      </Gate>
      {isLapsed && <CertificateShelf />}
    </>
  );
}

/**
 * The course player.
 *
 * @example
 * <CyberCourse server="https://training.example.com" course="cybershield-basics" tokenUrl="/training-token" />
 */
export function CyberCourse(props: CyberCourseProps) {
  return (
    <Frame {...props}>
      <ExitsContext.Provider
        value={{
          ...props,
          moduleOnly: props.moduleOnly && Boolean(props.module),
          courseOnly: props.courseOnly && Boolean(props.course),
        }}
      >
        <Screens {...props} />
      </ExitsContext.Provider>
    </Frame>
  );
}
