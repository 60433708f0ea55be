import { CertificateList } from '../../certificates/certificate-list';
import { certificatesFor } from '../../certificates/certificates-for';
import { usePlayer, usePlayerState } from '../../frame/context';
import { useWidgetStrings } from '../../strings/use-widget-strings';

/** Where a module that is played alone ends, with the certificate if its course is now complete. */
export function ModuleEnd({ courseId }: { courseId: string }) {
  const t = useWidgetStrings();
  const { backend } = usePlayer();
  const isCourseDone = usePlayerState(({ progress }) =>
    progress.some((each) => each.courseId === courseId && each.completedAt),
  );
  return (
    <div className="cy-stack" part="finished">
      {isCourseDone && backend.mode === 'learner' && (
        <CertificateList pick={(all) => certificatesFor(courseId, all)} />
      )}
      <p className="cy-caption">{t('moduleOnlyDone')}</p>
    </div>
  );
}
