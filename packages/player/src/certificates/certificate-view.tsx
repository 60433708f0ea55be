import type { CourseView } from '@cybershield/core';
import { Award } from 'lucide';
import { usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Explained, Widget } from '../widgets/widget';
import widgetCss from '../widgets/widget.css?inline';
import type { CyberCertificateProps } from '../props';
import { progressIn } from '../store/selectors';
import { useStyles } from '../styles/use-styles';
import { Meter } from '../ui/meter';
import { CertificateList } from './certificate-list';
import { certificatesFor } from './certificates-for';

function Earned({ courseId }: { courseId?: string }) {
  useStyles(widgetCss);
  const t = useTranslate(WIDGET_STRINGS);
  return (
    <div className="cy-panel" part="certificates">
      <h2>{t(courseId ? 'yourCertificate' : 'certificates')}</h2>
      <CertificateList pick={courseId ? (all) => certificatesFor(courseId, all) : undefined} />
    </div>
  );
}

function ForCourse({ course }: { course: CourseView }) {
  const t = useTranslate(WIDGET_STRINGS);
  const progress = progressIn(
    usePlayerState((state) => state.progress),
    course,
  );
  // A reset voids no certificate, so an earlier cycle may have left one.
  if (progress.completedAt || progress.cycle > 1) return <Earned courseId={course.id} />;
  const tally = t('modulesCompleted', {
    done: progress.completedModules,
    total: progress.totalModules,
  });
  return (
    <Explained icon={Award} title={t('yourCertificate')}>
      <p>{t('certificatePending', { course: course.title })}</p>
      <Meter percent={progress.percent} label={course.title} text={tally} />
      <p className="cy-caption">{tally}</p>
    </Explained>
  );
}

export function CertificateView({ course: courseId }: CyberCertificateProps) {
  const t = useTranslate(WIDGET_STRINGS);
  const { backend } = usePlayer();
  // A lapse closes the courses and their progress, but never the certificates.
  const isLapsed = usePlayerState(({ problem }) => problem?.code === 'SUBSCRIPTION_LAPSED');
  if (isLapsed) return <Earned courseId={courseId} />;
  return (
    <Widget course={courseId}>
      {({ course }) => {
        if (backend.mode === 'learner') return course ? <ForCourse course={course} /> : <Earned />;
        return (
          <Explained icon={Award} title={t('yourCertificate')}>
            <p>{t('certificateUnsaved')}</p>
          </Explained>
        );
      }}
    </Widget>
  );
}
