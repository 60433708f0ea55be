import type { Feedback, QuestionView } from '@cybershield/core';
import { Check, LoaderCircle, X } from 'lucide';
import { useTranslate } from '../frame/context';
import { QUESTION_STRINGS } from '../strings/question-strings';
import { Icon } from '../ui/icon';

interface Props {
  option: QuestionView['options'][number];
  letter: string;
  feedback: Feedback | undefined;
  chosenId: string | undefined;
  onChoose: () => void;
}

export function Option({ option, letter, feedback, chosenId, onChoose }: Props) {
  const t = useTranslate(QUESTION_STRINGS);
  const answerId = feedback?.optionId ?? chosenId;
  const chosen = option.id === answerId;
  const right = option.id === feedback?.correctOptionId;
  const wrong = chosen && feedback?.correct === false;
  const tone = right ? 'good' : wrong ? 'bad' : chosen ? 'accent' : undefined;
  const waiting = chosen ? <Icon of={LoaderCircle} className="cy-spinner" /> : letter;

  return (
    <button
      type="button"
      className="cy-option"
      part="option"
      data-option={option.id}
      data-tone={tone}
      aria-disabled={answerId !== undefined}
      onClick={answerId === undefined ? onChoose : undefined}
    >
      <span className="cy-disc" data-tone={tone} aria-hidden>
        {right ? <Icon of={Check} /> : wrong ? <Icon of={X} /> : waiting}
      </span>
      <span>
        {option.text}
        {(right || wrong) && <small> {t(chosen ? 'yourAnswer' : 'correctAnswer')}</small>}
      </span>
    </button>
  );
}
