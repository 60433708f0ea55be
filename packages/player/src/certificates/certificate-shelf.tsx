import { useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { CertificateList } from './certificate-list';

/** All of a learner's certificates, under their heading. */
export function CertificateShelf() {
  const t = useTranslate(WIDGET_STRINGS);
  return (
    <div className="cy-shelf" part="certificates">
      <h3>{t('certificates')}</h3>
      <CertificateList />
    </div>
  );
}
