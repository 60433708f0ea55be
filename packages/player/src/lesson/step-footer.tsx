import { ArrowLeft, ArrowRight } from 'lucide';
import { useId, type Ref } from 'react';
import { usePlayer, usePlayerState, useTranslate } from '../frame/context';
import type { StepProps } from '../steps/step-props';
import { canOpenStep, isStepDone, pendingActions } from '../store/selectors';
import { Button } from '../ui/button';

interface Props extends StepProps {
  /** Why the learner cannot go forward yet, if they cannot. */
  gate?: string | false;
  /** A move within the step, offered in place of leaving it. */
  next?: { label: string; go: () => void } | false;
  previous?: (() => void) | false;
  /** The step is waiting for the server. */
  saving?: boolean;
  forwardRef?: Ref<HTMLButtonElement>;
}

/** The way back and the way forward, in the same place on every step. */
export function StepFooter({ step, lesson, gate, next, previous, saving, forwardRef }: Props) {
  const t = useTranslate();
  const player = usePlayer();
  const gateId = useId();
  const leaving = usePlayerState((state) =>
    pendingActions(state, 'continue').some(({ stepId }) => stepId === step.id),
  );

  const { steps } = lesson.module;
  const position = steps.findIndex(({ id }) => id === step.id);
  const before = steps[position - 1];
  const back =
    previous ||
    (before && canOpenStep(lesson.state, before.id) && (() => player.goToStep(before.id)));

  // What has been done once is open to review, but every attempt at a quiz is answered in full.
  const locked = gate && (step.type === 'quiz' || !isStepDone(lesson.state, step.id));
  // A step's own button labels are for leaving it, not for a move within it.
  const labels = next ? undefined : step.labels;
  const onward = steps[position + 1]?.type === 'quiz' ? 'startQuiz' : 'continue';
  const label = (locked && labels?.locked) || labels?.continue || (next ? next.label : t(onward));

  return (
    <div className="cy-footer" part="footer">
      {back && (
        <Button kind="quiet" icon={ArrowLeft} onClick={back}>
          {t(previous ? 'previous' : 'back')}
        </Button>
      )}
      {locked && !saving && (
        <p id={gateId} className="cy-caption">
          {step.labels?.gate ?? gate}
        </p>
      )}
      <Button
        kind="primary"
        iconAfter={ArrowRight}
        buttonRef={forwardRef}
        disabled={Boolean(locked)}
        busy={leaving || saving}
        aria-describedby={locked && !saving ? gateId : undefined}
        onClick={next ? next.go : () => void player.finishStep()}
      >
        {label}
      </Button>
    </div>
  );
}
