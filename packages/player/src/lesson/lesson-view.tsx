import type { CourseView, StepView } from '@cybershield/core';
import { useContext, useId } from 'react';
import { BrandContext } from '../brand/use-brand';
import { ContactLine } from '../course/on-demand';
import { ExitsContext, usePlayerState, useTranslate } from '../frame/context';
import { useArrivalFocus } from '../frame/use-focus';
import { StepBody } from '../steps/step-body';
import type { Lesson } from '../store/state';
import { Prose } from '../ui/prose';
import { StepTrack } from './step-track';

function Step({ step, lesson }: { step: StepView; lesson: Lesson }) {
  const heading = useArrivalFocus<HTMLHeadingElement>();
  return (
    <div className="cy-step" part="step" data-step={step.id} data-step-type={step.type}>
      <div className="cy-step-heading">
        <h4 ref={heading} tabIndex={-1} className="cy-title" part="step-title">
          {step.title}
        </h4>
        {step.intro && (
          <p>
            <Prose text={step.intro} />
          </p>
        )}
      </div>
      <StepBody step={step} lesson={lesson} />
    </div>
  );
}

export function LessonView({ course, lesson }: { course: CourseView; lesson: Lesson }) {
  const t = useTranslate();
  const titleId = useId();
  const { moduleOnly } = useContext(ExitsContext);
  const contact = useContext(BrandContext)?.contact;
  const restarts = usePlayerState((state) => state.restarts);
  const { module, stepId } = lesson;
  const step = module.steps.find(({ id }) => id === stepId);
  const number = course.modules.findIndex(({ id }) => id === module.id) + 1;

  return (
    <section className="cy-lesson" aria-labelledby={titleId} data-scroll-scope>
      <div className="cy-lesson-top">
        <h3 id={titleId}>{module.title}</h3>
        {!moduleOnly && (
          <p className="cy-caption">{t('moduleOf', { number, total: course.modules.length })}</p>
        )}
        <StepTrack lesson={lesson} />
      </div>
      {step && <Step key={`${restarts}/${step.id}`} step={step} lesson={lesson} />}
      {contact && <ContactLine {...contact} />}
    </section>
  );
}
