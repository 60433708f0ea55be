import type { Message } from '@cybershield/core';
import { Paperclip } from 'lucide';
import { useTranslate } from '../frame/context';
import { QUESTION_STRINGS } from '../strings/question-strings';
import { useStyles } from '../styles/use-styles';
import { Icon } from '../ui/icon';
import { Inspectable } from './inspectable';
import { Marked } from './marked';
import { QrPicture } from './qr-picture';
import css from './rich-part.css?inline';

export type Part = Extract<Message, { kind: 'email' }>['body'][number];

/** A link, QR code or attachment. */
export function RichPart({ part }: { part: Exclude<Part, string> }) {
  useStyles(css);
  const t = useTranslate(QUESTION_STRINGS);
  if ('attachment' in part) {
    return (
      <p className="cy-attachment">
        <Icon of={Paperclip} />
        <span className="cy-hidden">{t('attachment')}: </span>
        <span>
          <Marked text={part.attachment} />
        </span>
      </p>
    );
  }
  if ('link' in part) {
    return (
      <Inspectable url={part.url} className="cy-link">
        <Marked text={part.link} />
      </Inspectable>
    );
  }
  return (
    <Inspectable url={part.url} className="cy-qr">
      <QrPicture seed={part.url} />
      <span className="cy-hidden">{t('qrCode')}: </span>
      <span>
        <Marked text={part.qr} />
      </span>
    </Inspectable>
  );
}
