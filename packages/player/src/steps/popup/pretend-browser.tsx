import { ArrowLeft, Globe, RotateCw, TriangleAlert, X } from 'lucide';
import { useEffect, useState } from 'react';
import { useTranslate } from '../../frame/context';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { useStyles } from '../../styles/use-styles';
import { Icon } from '../../ui/icon';
import type { StepProps } from '../step-props';
import css from './popup.css?inline';

const ALERT_DELAY_MS = 2000;

type PopupView = StepProps<'popup'>['step'];
export type PopupOutcome = keyof PopupView['outcomes'];

function FakeAlert({ alert, onPress }: { alert: PopupView['alert']; onPress: () => void }) {
  const t = useTranslate(WIDGET_STRINGS);
  return (
    <div className="cy-scare" role="group" aria-label={alert.title}>
      <div className="cy-scare-title">
        <Icon of={TriangleAlert} />
        <strong>{alert.title}</strong>
        <button type="button" aria-label={t('popupCloseAlert')} onClick={onPress}>
          <Icon of={X} />
        </button>
      </div>
      {alert.lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <div className="cy-scare-buttons">
        {alert.buttons.map((label, index) => (
          <button key={index} type="button" onClick={onPress}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

interface Props {
  step: PopupView;
  onOutcome: (outcome: PopupOutcome) => void;
}

/** A page that is interrupted by a fake alert. It stays inside its frame, and takes no focus. */
export function PretendBrowser({ step: { device, page, alert }, onOutcome }: Props) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const [alerting, setAlerting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAlerting(true), ALERT_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div className="cy-browser" data-device={device} role="group" aria-label={t('popupBrowser')}>
      <div className="cy-browser-tab">
        <Icon of={Globe} />
        <span>{page.heading}</span>
        <button
          type="button"
          aria-label={t('popupCloseTab')}
          title={t('popupCloseTab')}
          aria-disabled={!alerting}
          onClick={alerting ? () => onOutcome('closed') : undefined}
        >
          <Icon of={X} />
        </button>
      </div>
      <div className="cy-browser-bar">
        <Icon of={ArrowLeft} />
        <Icon of={RotateCw} />
        <span>{page.url}</span>
      </div>
      <div className="cy-browser-window">
        <div className="cy-browser-page" aria-hidden={alerting}>
          <strong>{page.heading}</strong>
          <p>{page.text}</p>
          <i />
        </div>
        <div className="cy-browser-veil" role="alert">
          {alerting && <FakeAlert alert={alert} onPress={() => onOutcome('pressed')} />}
        </div>
      </div>
    </div>
  );
}
