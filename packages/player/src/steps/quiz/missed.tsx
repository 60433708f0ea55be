import type { AttemptView } from '@cybershield/core';
import { Check } from 'lucide';
import { useTranslate } from '../../frame/context';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { Icon } from '../../ui/icon';
import { Paragraph } from '../../ui/prose';

/** The questions that were missed, each with its answer, to read before trying again. */
export function Missed({
  attempt: { questions, feedback },
}: {
  attempt: Pick<AttemptView, 'questions' | 'feedback'>;
}) {
  const t = useTranslate(WIDGET_STRINGS);
  return (
    <div className="cy-missed">
      <h6>{t('worthAnotherLook')}</h6>
      <ul>
        {questions.map(({ id, text, options }, index) => {
          const marked = feedback[index];
          if (marked?.correct !== false) return null;
          return (
            <li key={id}>
              <Paragraph text={text} />
              <strong>
                <Icon of={Check} />
                <span className="cy-hidden">{t('correctAnswer')}: </span>
                {options.find((option) => option.id === marked.correctOptionId)?.text}
              </strong>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
