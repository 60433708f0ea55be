import { ukDate, type Certificate } from '@cybershield/core';
import { Award, Download, ExternalLink } from 'lucide';
import { useId, useState } from 'react';
import { usePlayer, useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { saveCertificate } from './save-certificate';

export function CertificateRow({ certificate }: { certificate: Certificate }) {
  const { id, title, name, issuedAt, number, verifyUrl } = certificate;
  const t = useTranslate(WIDGET_STRINGS);
  const titleId = useId();
  const { backend, watch, report } = usePlayer();
  const [status, setStatus] = useState<'idle' | 'busy' | 'failed'>('idle');

  async function download() {
    setStatus('busy');
    try {
      await watch(saveCertificate(backend, id));
      setStatus('idle');
    } catch (error) {
      report(error);
      setStatus('failed');
    }
  }

  return (
    <li className="cy-certificate" part="certificate">
      <span className="cy-emblem" data-tone="warn">
        <Icon of={Award} />
      </span>
      <div>
        <strong id={titleId}>{title}</strong>
        <p>{t('certificateIssued', { name, date: ukDate(issuedAt) })}</p>
        <p>{t('certificateNumber', { number })}</p>
        {status === 'failed' && <p role="alert">{t('downloadFailed')}</p>}
      </div>
      <div className="cy-actions">
        <Button
          icon={Download}
          busy={status === 'busy'}
          aria-describedby={titleId}
          onClick={() => void download()}
        >
          {t('download')}
        </Button>
        <a
          className="cy-button"
          part="button button-quiet"
          data-kind="quiet"
          href={verifyUrl}
          target="_blank"
          rel="noreferrer"
          aria-describedby={titleId}
        >
          {t('verify')}
          <span className="cy-hidden"> {t('newTab')}</span>
          <Icon of={ExternalLink} />
        </a>
      </div>
    </li>
  );
}
