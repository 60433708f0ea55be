import { CertificateList } from '../../certificates/certificate-list';
import { certificatesFor } from '../../certificates/certificates-for';
import { usePlayer, usePlayerState, useTranslate } from '../../frame/context';
import { WIDGET_STRINGS } from '../../strings/widget-strings';

/** Where a module that is played alone ends, with the certificate if its course is now complete. */
export function ModuleEnd({ courseId }: { courseId: string }) {
  const t = useTranslate(WIDGET_STRINGS);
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
