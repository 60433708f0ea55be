import type { Message } from '@cybershield/core';
import { Paperclip } from 'lucide';
import { useTranslate } from '../frame/context';
import { QUESTION_STRINGS } from '../strings/question-strings';
import { Icon } from '../ui/icon';
import { Inspectable } from './inspectable';
import { Marked } from './marked';
import { QrPicture } from './on-demand';

type Part = Extract<Message, { kind: 'email' }>['body'][number];

/** One paragraph, link, QR code or attachment of an e-mail or a text message. */
export function PartView({ part }: { part: Part }) {
  const t = useTranslate(QUESTION_STRINGS);
  if (typeof part === 'string') {
    return (
      <p className="cy-message-text">
        <Marked text={part} />
      </p>
    );
  }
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
