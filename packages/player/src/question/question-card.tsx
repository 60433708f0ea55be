import type { Feedback, QuestionView } from '@cybershield/core';
import { useId } from 'react';
import { MessageView } from '../message/message-view';
import { useStyles } from '../styles/use-styles';
import { Prose } from '../ui/prose';
import { Explanation, OtherOptions, Tells, warmFeedback } from './on-demand';
import { Option } from './option';
import css from './question.css?inline';

interface Props {
  question: QuestionView;
  feedback: Feedback | undefined;
  /** The option that has been chosen, while the server has yet to mark it. */
  chosenId: string | undefined;
  onAnswer: (optionId: string) => void;
}

/** A question that can be answered once, with its message and, afterwards, its explanation. */
export function QuestionCard({ question, feedback, chosenId, onAnswer }: Props) {
  useStyles(css);
  const textId = useId();
  const { message, options } = question;
  return (
    <div className="cy-question" data-message={message?.kind} data-question={question.id}>
      {message && <MessageView message={message} tells={feedback?.tells} />}
      <div className="cy-question-main">
        <h5 id={textId}>
          <Prose text={question.text} />
        </h5>
        <div role="group" aria-labelledby={textId} className="cy-options">
          {options.map((option, index) => (
            <Option
              key={option.id}
              option={option}
              letter={String.fromCharCode(65 + index)}
              feedback={feedback}
              chosenId={chosenId}
              onChoose={() => {
                warmFeedback();
                onAnswer(option.id);
              }}
            />
          ))}
        </div>
        <div role="status" className="cy-feedback" part="feedback">
          {feedback && <Explanation question={question} feedback={feedback} />}
        </div>
        {feedback && <OtherOptions question={question} feedback={feedback} />}
      </div>
      {feedback && <Tells tells={feedback.tells} />}
    </div>
  );
}
