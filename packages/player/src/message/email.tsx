import { Archive, Forward, Inbox, Reply, Trash2 } from 'lucide';
import { useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { Icon } from '../ui/icon';
import css from './email.css?inline';
import { Marked } from './marked';
import { MessageFrame } from './message-frame';
import type { MessageProps } from './message-props';
import { PartView } from './part-view';

const initials = (name: string) =>
  (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();

export function Email({ message, tells }: MessageProps<'email'>) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  return (
    <MessageFrame message={message} tells={tells}>
      <div className="cy-email" part="message" role="group" aria-label={t('email')}>
        <div className="cy-email-bar" aria-hidden>
          <span>
            <Icon of={Inbox} />
            {t('inbox')}
          </span>
          <Icon of={Reply} />
          <Icon of={Forward} />
          <Icon of={Archive} />
          <Icon of={Trash2} />
        </div>
        <p className="cy-email-subject">
          <Marked text={message.subject} />
        </p>
        <div className="cy-email-sender">
          <span className="cy-email-avatar" aria-hidden>
            {initials(message.from)}
          </span>
          <div>
            <p className="cy-email-name">
              <strong>
                <Marked text={message.from} />
              </strong>{' '}
              <span>{message.time}</span>
            </p>
            <p>
              <Marked text={message.address} />
            </p>
            {message.replyTo && (
              <p>
                {t('replyTo')}: <Marked text={message.replyTo} />
              </p>
            )}
          </div>
        </div>
        <div className="cy-email-body">
          {message.body.map((part, index) => (
            <PartView key={index} part={part} />
          ))}
        </div>
      </div>
    </MessageFrame>
  );
}
