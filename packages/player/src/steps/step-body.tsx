import type { StepView } from '@cybershield/core';
import { useEffect, type ComponentType } from 'react';
import { onDemand } from '../frame/on-demand';
import { warmMessages } from '../message/message-view';
import { warmFeedback } from '../question/on-demand';
import { RareBlock, ConfirmReading, LoadingIssue } from './on-demand';
import type { StepProps } from './step-props';

/** Long enough for the first screen to have the connection to itself. */
const WARM_DELAY_MS = 1000;

const STEPS = {
  page: onDemand(async () => (await import('./page/page-step')).PageStep),
  cards: onDemand(async () => (await import('./cards/cards-step')).CardsStep),
  panels: onDemand(async () => (await import('./panels/panels-step')).PanelsStep),
  sequence: onDemand(async () => (await import('./sequence/sequence-step')).SequenceStep),
  popup: onDemand(async () => (await import('./popup/popup-step')).PopupStep),
  video: onDemand(async () => (await import('./video/video-step')).VideoStep),
  audio: onDemand(async () => (await import('./audio/audio-step')).AudioStep),
  practice: onDemand(async () => (await import('./practice/practice-step')).PracticeStep),
  quiz: onDemand(async () => (await import('./quiz/quiz-step')).QuizStep),
} satisfies { [Type in StepView['type']]: ComponentType<StepProps<Type>> };

/** Fetches the rest of a module's code ahead of need, so a lost connection does not stop the lesson. */
function warmModule(steps: StepView[]) {
  for (const { type } of steps) void STEPS[type].warm();
  warmMessages();
  warmFeedback();
  for (const part of [RareBlock, ConfirmReading, LoadingIssue]) void part.warm();
}

export function StepBody(props: StepProps) {
  const { type } = props.step;
  const { steps } = props.lesson.module;
  useEffect(() => {
    // Left to run when the step is left, or a quick learner would put it off for ever.
    void STEPS[type].warm().then(() => setTimeout(() => warmModule(steps), WARM_DELAY_MS));
  }, [type, steps]);

  const View = STEPS[type] as ComponentType<StepProps>;
  return <View {...props} />;
}
