import type { Feedback } from '@cybershield/core';
import { ArrowRight, Check, Eye, RotateCcw } from 'lucide';
import { useState } from 'react';
import { usePlayer, useTranslate } from '../frame/context';
import { QuestionCard } from '../question/question-card';
import { useFeedbackFocus } from '../question/use-feedback-focus';
import cardsCss from '../steps/cards/cards.css?inline';
import { FlipCard } from '../steps/cards/flip-card';
import { newId } from '../store/sender';
import { waitOut } from '../store/wait-out';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { Art } from '../ui/art';
import { Button } from '../ui/button';
import { Paragraph } from '../ui/prose';
import type { Card } from './cards';

interface Props<Face> {
  card: Extract<Card, Face>;
  onDone: (knew: boolean) => void;
}

/** A card to turn over. The learner says whether they knew it. */
export function RecallFace({
  card,
  isLast,
  onDone,
}: Props<{ item: object }> & { isLast: boolean }) {
  useStyles(cardsCss);
  const t = useTranslate(WIDGET_STRINGS);
  const [flipped, setFlipped] = useState<boolean>();
  const teaser = card.item.teaser ?? t(card.prompt ?? 'flashcardsRecall');
  return (
    <>
      <div className="cy-deck" data-more={!isLast}>
        <FlipCard
          large
          item={{ ...card.item, teaser }}
          art={card.illustration && <Art illustration={card.illustration} />}
          seen={false}
          flipped={flipped === true}
          onFlip={() => setFlipped(!flipped)}
        />
      </div>
      <div className="cy-deck-moves" part="footer">
        {flipped === undefined ? (
          <Button key="show" kind="primary" icon={Eye} onClick={() => setFlipped(true)}>
            {t('flashcardsShow')}
          </Button>
        ) : (
          <>
            <Button icon={RotateCcw} onClick={() => onDone(false)}>
              {t('flashcardsAgain')}
            </Button>
            <Button kind="primary" icon={Check} onClick={() => onDone(true)}>
              {t('flashcardsKnew')}
            </Button>
          </>
        )}
      </div>
    </>
  );
}

/** A question to answer. The server says whether they knew it, and records nothing. */
export function QuestionFace({
  card,
  courseId,
  onDone,
}: Props<{ question: object }> & { courseId: string }) {
  const { question, stepId, moduleId, intro } = card;
  const t = useTranslate(WIDGET_STRINGS);
  const { backend, report, watch } = usePlayer();
  const [answer, setAnswer] = useState<{ chosenId?: string; feedback?: Feedback; failed?: true }>(
    {},
  );
  const { chosenId, feedback, failed } = answer;
  const forward = useFeedbackFocus(question.id, feedback !== undefined);

  function choose(optionId: string) {
    setAnswer({ chosenId: optionId });
    const action = {
      id: newId(),
      type: 'practise',
      stepId,
      questionId: question.id,
      optionId,
    } as const;
    watch(waitOut(() => backend.practise?.(courseId, moduleId, { action }))).then(
      (reply) => setAnswer({ feedback: reply?.result.feedback }),
      (error: unknown) => {
        report(error);
        setAnswer({ failed: true });
      },
    );
  }

  return (
    <>
      {intro && <Paragraph text={intro} />}
      <div className="cy-deck-question" part="card">
        <QuestionCard
          question={question}
          feedback={feedback}
          chosenId={chosenId}
          onAnswer={choose}
        />
        {failed && <p role="alert">{t('flashcardsUnmarked')}</p>}
      </div>
      <div className="cy-deck-moves" part="footer">
        <Button
          kind="primary"
          iconAfter={ArrowRight}
          buttonRef={forward}
          disabled={!feedback}
          onClick={() => onDone(feedback?.correct === true)}
        >
          {t('flashcardsNext')}
        </Button>
      </div>
    </>
  );
}
