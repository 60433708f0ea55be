import type { ReactNode } from 'react';
import { useTranslate } from '../frame/context';
import { QUESTION_STRINGS } from '../strings/question-strings';
import { useStyles } from '../styles/use-styles';
import { TellsContext } from './marked';
import css from './message.css?inline';
import type { MessageProps } from './message-props';

/** What every kind of message has around it: its tells, and the hint that links can be inspected. */
export function MessageFrame({
  message,
  tells = [],
  children,
}: MessageProps & { children: ReactNode }) {
  useStyles(css);
  const t = useTranslate(QUESTION_STRINGS);
  const parts = message.kind === 'call' ? [] : message.body;
  const canInspect = parts.some((part) => typeof part !== 'string' && 'url' in part);
  return (
    <div className="cy-message">
      <TellsContext.Provider value={tells}>{children}</TellsContext.Provider>
      {canInspect && tells.length === 0 && <p className="cy-message-hint">{t('inspectHint')}</p>}
    </div>
  );
}
