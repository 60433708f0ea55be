import { Marked } from './marked';
import { RichPart } from './on-demand';
import type { Part } from './rich-part';

/** One paragraph, link, QR code or attachment of an e-mail or a text message. */
export function PartView({ part }: { part: Part }) {
  if (typeof part !== 'string') return <RichPart part={part} />;
  return (
    <p className="cy-message-text">
      <Marked text={part} />
    </p>
  );
}
