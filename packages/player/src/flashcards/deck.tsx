import { PartyPopper, RotateCcw, Shuffle } from 'lucide';
import { useState } from 'react';
import { useTranslate } from '../frame/context';
import { useFocusOnChange } from '../frame/use-focus';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { Meter } from '../ui/meter';
import type { Card } from './cards';
import { QuestionFace, RecallFace } from './faces';
import { afterAnswer, afterShuffle, startRound } from './round';

export function Deck({ cards, courseId }: { cards: Card[]; courseId: string }) {
  const t = useTranslate(WIDGET_STRINGS);
  const [round, setRound] = useState(() => startRound(cards));
  const { left, missed, total, turn } = round;
  const table = useFocusOnChange<HTMLDivElement>(turn);
  const [card] = left;
  const tally = t('flashcardsKnown', { done: total - left.length, total });
  const onDone = (knew: boolean) => setRound(afterAnswer(round, knew));
  const deal = (next: Card[]) => setRound(startRound(next, turn + 1));

  return (
    <div className="cy-stack">
      <div className="cy-deck-top" part="progress">
        <p className="cy-caption" role="status">
          {tally}
        </p>
        <Meter
          percent={((total - left.length) * 100) / total}
          label={t('yourProgress')}
          text={tally}
        />
        {left.length > 1 && (
          <Button
            kind="quiet"
            icon={Shuffle}
            onClick={() => setRound(afterShuffle(round, Math.random))}
          >
            {t('flashcardsShuffle')}
          </Button>
        )}
      </div>
      <div
        key={turn}
        ref={table}
        tabIndex={-1}
        role="group"
        aria-label={card?.topic ?? t('flashcardsDone')}
        className="cy-step"
        data-card={card?.id}
      >
        {card ? (
          <>
            <h4 className="cy-deck-topic">
              {card.topic}{' '}
              {missed.includes(card) && (
                <span className="cy-badge" data-tone="warn">
                  {t('flashcardsReturning')}
                </span>
              )}
            </h4>
            {'item' in card ? (
              <RecallFace card={card} isLast={left.length === 1} onDone={onDone} />
            ) : (
              <QuestionFace card={card} courseId={courseId} onDone={onDone} />
            )}
          </>
        ) : (
          <div className="cy-centred" part="finished">
            <span className="cy-emblem" data-tone="good">
              <Icon of={PartyPopper} />
            </span>
            <h4 className="cy-title">{t('flashcardsDone')}</h4>
            <p>{t('flashcardsDoneText', { done: total - missed.length, total })}</p>
            <div className="cy-actions">
              {missed.length > 0 && (
                <Button kind="primary" onClick={() => deal(missed)}>
                  {t('flashcardsTricky')}
                </Button>
              )}
              <Button icon={RotateCcw} onClick={() => deal(cards)}>
                {t('flashcardsRestart')}
              </Button>
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
