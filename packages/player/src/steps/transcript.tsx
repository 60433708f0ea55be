import { FileText } from 'lucide';
import type { ReactNode } from 'react';
import { useTranslate } from '../frame/context';
import { VIDEO_STRINGS } from '../strings/video-strings';
import { useStyles } from '../styles/use-styles';
import { Button } from '../ui/button';
import css from './transcript.css?inline';

interface Props {
  paragraphs: string[];
  open: boolean;
  onToggle: () => void;
  /** Shown beside the button that opens it. */
  status?: ReactNode;
  /** Shown after the last paragraph. */
  children?: ReactNode;
}

/** The words of a recording, for anyone who cannot or would rather not listen. */
export function Transcript({ paragraphs, open, onToggle, status, children }: Props) {
  useStyles(css);
  const t = useTranslate(VIDEO_STRINGS);
  return (
    <div>
      <div className="cy-transcript-bar">
        <Button kind="quiet" icon={FileText} aria-expanded={open} onClick={onToggle}>
          {t(open ? 'hideTranscript' : 'showTranscript')}
        </Button>
        <div role="status">{status}</div>
      </div>
      {open && (
        <div className="cy-transcript" part="transcript" role="group" aria-label={t('transcript')}>
          {paragraphs.map((text, index) => (
            <p key={index}>{text}</p>
          ))}
          {children}
        </div>
      )}
    </div>
  );
}
