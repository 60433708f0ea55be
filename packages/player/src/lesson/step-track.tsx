import { usePlayer, useTranslate } from '../frame/context';
import { canOpenStep, isStepDone } from '../store/selectors';
import type { Lesson } from '../store/state';
import { DiscLabel } from '../ui/disc';

/** One segment for each step: how far the learner is, and the way back to any that they have done. */
export function StepTrack({ lesson: { module, state, stepId } }: { lesson: Lesson }) {
  const t = useTranslate();
  const { goToStep } = usePlayer();
  return (
    <ol className="cy-track" part="steps" aria-label={t('steps')}>
      {module.steps.map(({ id, title }, index) => {
        const done = isStepDone(state, id);
        return (
          <li key={id}>
            <button
              type="button"
              title={title}
              disabled={!canOpenStep(state, id)}
              aria-current={id === stepId ? 'step' : undefined}
              data-done={done}
              onClick={() => goToStep(id)}
            >
              <span className="cy-hidden">
                {t('stepName', { number: index + 1, total: module.steps.length, title })}
              </span>
              <DiscLabel done={done && t('completed')} />
            </button>
          </li>
        );
      })}
    </ol>
  );
}
