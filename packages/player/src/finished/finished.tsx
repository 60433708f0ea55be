import type { CourseView } from '@cybershield/core';
import { ArrowRight } from 'lucide';
import { useContext } from 'react';
import { CertificateList } from '../certificates/certificate-list';
import { certificatesFor } from '../certificates/certificates-for';
import { ExitsContext, usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { useArrivalFocus } from '../frame/use-focus';
import { findCourse } from '../store/selectors';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { Art } from '../ui/art';
import { Button } from '../ui/button';
import { Confetti } from './confetti';
import css from './finished.css?inline';

export function Finished({ course }: { course: CourseView }) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const player = usePlayer();
  const {
    courseOnly,
    onOpenProfile,
    onBackToCourses = player.openCatalogue,
  } = useContext(ExitsContext);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const next = usePlayerState((state) =>
    findCourse(state, courseOnly ? null : course.nextCourseId),
  );

  return (
    <div className="cy-centred cy-finished" part="finished" data-scroll-scope>
      <Confetti courseId={course.id} />
      <Art illustration={course.illustration} />
      <h3 ref={heading} tabIndex={-1} className="cy-title">
        {t('courseCompleted')}
      </h3>
      <p>{t('courseCompletedText', { course: course.title })}</p>
      {player.backend.mode === 'learner' && (
        <CertificateList pick={(all) => certificatesFor(course.id, all)} />
      )}
      <div className="cy-actions">
        {next && (
          <Button
            kind="primary"
            iconAfter={ArrowRight}
            onClick={() => void player.openCourse(next)}
          >
            {t('startNextCourse')}
          </Button>
        )}
        {onOpenProfile && <Button onClick={() => onOpenProfile()}>{t('profilePage')}</Button>}
        {!courseOnly && (
          <Button onClick={() => void onBackToCourses()}>{t('backToCourses')}</Button>
        )}
      </div>
      {courseOnly && <p className="cy-caption">{t('moduleOnlyDone')}</p>}
      {next && <p className="cy-caption">{t('upNext', { course: next.title })}</p>}
    </div>
  );
}
