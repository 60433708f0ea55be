import type { Certificate } from '@cybershield/core';
import { LoaderCircle, RotateCcw } from 'lucide';
import { usePlayer, useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { Icon } from '../ui/icon';
import { TransientButton } from '../ui/transient-button';
import { CertificateRow } from './certificate-row';
import css from './certificates.css?inline';
import { useCertificates } from './use-certificates';

/** `pick` narrows the list to a few. While it finds none, older pages stay on offer. */
export function CertificateList({ pick }: { pick?: (all: Certificate[]) => Certificate[] }) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const { list, loading, failed, hasMore, loadMore } = useCertificates(usePlayer());
  const shown = (list && pick?.(list)) ?? list ?? [];

  return (
    <div className="cy-certificates">
      {shown.length > 0 && (
        <ul>
          {shown.map((certificate) => (
            <CertificateRow key={certificate.id} certificate={certificate} />
          ))}
        </ul>
      )}
      {!list && !failed && (
        <p className="cy-certificates-note" role="status">
          <Icon of={LoaderCircle} className="cy-spinner" />
          {t('loadingCertificates')}
        </p>
      )}
      {list && shown.length === 0 && !hasMore && (
        <p className="cy-certificates-note">{t('noCertificates')}</p>
      )}
      {failed && (
        <div className="cy-certificates-note">
          <p role="alert">{t('certificatesFailed')}</p>
          <TransientButton icon={RotateCcw} busy={loading} onClick={loadMore}>
            {t('tryAgain')}
          </TransientButton>
        </div>
      )}
      {hasMore && !failed && (!pick || shown.length === 0) && (
        <TransientButton busy={loading} onClick={loadMore}>
          {t('showMore')}
        </TransientButton>
      )}
    </div>
  );
}
