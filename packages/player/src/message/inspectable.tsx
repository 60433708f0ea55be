import { Link2 } from 'lucide';
import { useContext, useEffect, useId, useState, type ReactNode } from 'react';
import { useTranslate } from '../frame/context';
import { QUESTION_STRINGS } from '../strings/question-strings';
import { Icon } from '../ui/icon';
import { Marked, TellsContext } from './marked';

interface Props {
  url: string;
  className: string;
  children: ReactNode;
}

/** A link or QR code that goes nowhere. Hover or focus shows its target, and a press keeps it up. */
export function Inspectable({ url, className, children }: Props) {
  const t = useTranslate(QUESTION_STRINGS);
  const id = useId();
  const [peeking, setPeeking] = useState(false);
  const [pressed, setPressed] = useState(false);
  const answered = useContext(TellsContext).length > 0;
  const pinned = pressed || answered;

  useEffect(() => {
    if (!peeking) return;
    const dismiss = ({ key }: KeyboardEvent) => setPeeking(key !== 'Escape');
    document.addEventListener('keydown', dismiss, true);
    return () => document.removeEventListener('keydown', dismiss, true);
  }, [peeking]);

  return (
    <div
      className="cy-inspectable"
      onPointerEnter={() => setPeeking(true)}
      onPointerLeave={() => setPeeking(false)}
    >
      <button
        type="button"
        className={className}
        aria-describedby={id}
        onFocus={() => setPeeking(true)}
        onBlur={() => setPeeking(false)}
        onClick={() => setPressed(!pressed)}
      >
        {children}
      </button>
      <div id={id} className="cy-target" data-pinned={pinned} hidden={!pinned && !peeking}>
        <p>
          <Icon of={Link2} /> {t('linkTarget')}{' '}
          <span>
            <Marked text={url} />
          </span>
        </p>
      </div>
    </div>
  );
}
