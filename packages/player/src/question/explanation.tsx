import type { Feedback, QuestionView, Tell } from '@cybershield/core';
import { ChevronDown, CircleCheck, CircleX } from 'lucide';
import { useTranslate } from '../frame/context';
import { toneOf } from '../message/tone';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { Callout } from '../ui/callout';
import { Icon } from '../ui/icon';
import { Paragraph } from '../ui/prose';
import css from './explanation.css?inline';

export interface ExplanationProps {
  question: QuestionView;
  feedback: Feedback;
}

const whyOf = ({ explanations }: Feedback, id: string): string =>
  explanations.find(({ optionId }) => optionId === id)?.why ?? '';

export function Explanation({ question, feedback }: ExplanationProps) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const { correct, optionId, correctOptionId } = feedback;
  const answer = question.options.find(({ id }) => id === correctOptionId)?.text;
  return (
    <Callout
      tone={correct ? 'good' : 'bad'}
      icon={correct ? CircleCheck : CircleX}
      title={t(correct ? 'correct' : 'incorrect')}
    >
      <Paragraph text={whyOf(feedback, optionId)} />
      {!correct && (
        <div className="cy-correction">
          <strong>
            {t('correctAnswer')}: {answer}
          </strong>
          <Paragraph text={whyOf(feedback, correctOptionId)} />
        </div>
      )}
    </Callout>
  );
}

/** The key to the numbers that are marked in the message. */
export function Tells({ tells }: { tells: Tell[] }) {
  const t = useTranslate(WIDGET_STRINGS);
  if (tells.length === 0) return null;
  return (
    <div className="cy-tells">
      <h6>{t('keyIndicators')}</h6>
      <ol>
        {tells.map((tell, index) => (
          <li key={index} data-tone={toneOf(tell)}>
            <span className="cy-disc" data-tone={toneOf(tell)} aria-hidden>
              {index + 1}
            </span>
            <div>
              <strong>{tell.title}</strong>{' '}
              <small>{t(tell.reassuring ? 'goodSign' : 'warningSign')}</small>
              <Paragraph text={tell.text} />
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** For the learner who hesitated over an option that they did not choose. */
export function OtherOptions({ question: { options }, feedback }: ExplanationProps) {
  const t = useTranslate(WIDGET_STRINGS);
  const others = options.filter(
    ({ id }) => id !== feedback.optionId && id !== feedback.correctOptionId,
  );
  if (options.length <= 2) return null;
  return (
    <details className="cy-others">
      <summary>
        {t('otherOptions')}
        <Icon of={ChevronDown} />
      </summary>
      {others.map(({ id, text }) => (
        <div key={id}>
          <strong>{text}</strong>
          <Paragraph text={whyOf(feedback, id)} />
        </div>
      ))}
    </details>
  );
}
