import type { Item } from '@cybershield/core';
import { Check, RefreshCw } from 'lucide';
import { useId, type ReactNode } from 'react';
import { useTranslate } from '../../frame/context';
import { useFocusOnChange } from '../../frame/use-focus';
import { Blocks } from '../../lesson/blocks';
import { CARD_STRINGS } from '../../strings/card-strings';
import { LessonArt } from '../../ui/art';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Prose } from '../../ui/prose';

interface Props {
  item: Item;
  seen: boolean;
  flipped: boolean;
  onFlip: () => void;
  /** A card that has the screen to itself has room for its illustration on both faces. */
  large?: boolean;
  /** The picture, for a card that is not from the open lesson. */
  art?: ReactNode;
}

/** The face that is turned away is hidden from everyone, and the focus follows the turn. */
export function FlipCard({ item, seen, flipped, onFlip, large, art }: Props) {
  const picture = art ?? <LessonArt name={item.illustration} />;
  const t = useTranslate(CARD_STRINGS);
  const titleId = useId();
  const front = useFocusOnChange<HTMLButtonElement>(flipped);
  const back = useFocusOnChange<HTMLDivElement>(flipped);

  return (
    <div className="cy-card" data-flipped={flipped}>
      <button
        ref={flipped ? undefined : front}
        type="button"
        className="cy-card-front"
        part="card"
        aria-hidden={flipped}
        tabIndex={flipped ? -1 : 0}
        onClick={onFlip}
      >
        {picture}
        <span className="cy-card-words">
          <strong>{item.title}</strong>{' '}
          {item.teaser && (
            <span>
              <Prose text={item.teaser} />
            </span>
          )}{' '}
          <span className="cy-card-prompt" data-tone={seen ? 'good' : 'accent'}>
            {seen ? <Icon of={Check} /> : <Icon of={RefreshCw} />}
            {t(seen ? 'flipped' : 'flipCard')}
          </span>
        </span>
      </button>
      <div
        ref={flipped ? back : undefined}
        tabIndex={-1}
        role="group"
        aria-labelledby={titleId}
        aria-hidden={!flipped}
        className="cy-card-back"
        part="card"
      >
        {large && picture}
        <div className="cy-card-answer">
          <h5 id={titleId}>{item.title}</h5>
          <Blocks blocks={item.body} />
          <Button kind="quiet" icon={RefreshCw} onClick={onFlip}>
            {t('flipBack')}
          </Button>
        </div>
      </div>
    </div>
  );
}
