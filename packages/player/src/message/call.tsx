import { Grid3x3, MicOff, PhoneOff, Volume2 } from 'lucide';
import { useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { Icon } from '../ui/icon';
import css from './call.css?inline';
import { Marked } from './marked';
import type { MessageProps } from './message-props';
import { Phone } from './phone';

export function Call({ message, tells }: MessageProps<'call'>) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  return (
    <Phone message={message} tells={tells}>
      <div className="cy-thread">
        {message.lines.map(({ speaker, text }, index) => (
          <p key={index} className="cy-bubble" data-speaker={speaker}>
            <small>{t(speaker)}</small> <Marked text={text} />
          </p>
        ))}
      </div>
      <div className="cy-call-keys" aria-hidden>
        {[MicOff, Grid3x3, Volume2, PhoneOff].map((icon, index) => (
          <span key={index}>
            <Icon of={icon} />
          </span>
        ))}
      </div>
    </Phone>
  );
}
