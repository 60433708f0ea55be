import { Check } from 'lucide';
import { useEffect, useId, useState } from 'react';
import { useTranslate } from '../../frame/context';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { useStyles } from '../../styles/use-styles';
import { Button } from '../../ui/button';
import css from './confirm-reading.css?inline';

export interface ConfirmReadingProps {
  /** When the transcript can first have been read, in milliseconds since the epoch. */
  readyAt: number;
  saving: boolean;
  onConfirm: () => void;
}

const secondsUntil = (time: number) => Math.max(0, Math.ceil((time - Date.now()) / 1000));

export function ConfirmReading({ readyAt, saving, onConfirm }: ConfirmReadingProps) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const id = useId();
  const [seconds, setSeconds] = useState(() => secondsUntil(readyAt));
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsUntil(readyAt)), 250);
    return () => clearInterval(timer);
  }, [readyAt]);

  return (
    <div className="cy-reading">
      <Button
        kind="primary"
        icon={Check}
        disabled={seconds > 0}
        busy={saving}
        aria-describedby={id}
        onClick={onConfirm}
      >
        {t('confirmTranscript')}
      </Button>
      <p id={id} className="cy-caption">
        {seconds > 0 && t('transcriptWait', { seconds })}
      </p>
    </div>
  );
}
