import { BatteryFull, Signal, User } from 'lucide';
import type { ReactNode } from 'react';
import { useTranslate } from '../frame/context';
import { QUESTION_STRINGS } from '../strings/question-strings';
import { useStyles } from '../styles/use-styles';
import { Icon } from '../ui/icon';
import { Marked } from './marked';
import { MessageFrame } from './message-frame';
import type { MessageProps } from './message-props';
import { PartView } from './part-view';
import css from './phone.css?inline';

export function Phone({ message, tells, children }: MessageProps & { children: ReactNode }) {
  useStyles(css);
  const t = useTranslate(QUESTION_STRINGS);
  const label = t(message.kind === 'call' ? 'phoneCall' : 'textMessage');
  return (
    <MessageFrame message={message} tells={tells}>
      <div className="cy-phone" part="message" role="group" aria-label={label}>
        <div className="cy-phone-top">
          <div className="cy-phone-status" aria-hidden>
            <Icon of={Signal} />
            <i />
            <Icon of={BatteryFull} />
          </div>
          <span className="cy-phone-avatar">
            <Icon of={User} />
          </span>
          <strong>
            <Marked text={message.from} />
          </strong>
          {message.kind === 'call' && (
            <p>
              <Marked text={message.number} />
            </p>
          )}
        </div>
        {children}
      </div>
    </MessageFrame>
  );
}

export function TextThread({ message, tells }: MessageProps<'text'>) {
  const t = useTranslate(QUESTION_STRINGS);
  return (
    <Phone message={message} tells={tells}>
      <div className="cy-thread">
        <p className="cy-thread-time">{message.time ?? t('textMessage')}</p>
        {message.body.map((part, index) => (
          <div key={index} className="cy-bubble">
            <PartView part={part} />
          </div>
        ))}
      </div>
      <p className="cy-phone-compose" aria-hidden>
        {t('textMessage')}
      </p>
    </Phone>
  );
}
