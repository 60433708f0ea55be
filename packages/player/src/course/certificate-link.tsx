import { Award } from 'lucide';
import { useTranslate } from '../frame/context';
import { Icon } from '../ui/icon';

/** The last entry in the sidebar of a completed course. */
export function CertificateLink({ isCurrent, onOpen }: { isCurrent: boolean; onOpen: () => void }) {
  const t = useTranslate();
  return (
    <button type="button" part="module" aria-current={isCurrent} onClick={onOpen}>
      <span className="cy-disc" data-tone="accent">
        <Icon of={Award} />
      </span>
      {t('yourCertificate')}
    </button>
  );
}
