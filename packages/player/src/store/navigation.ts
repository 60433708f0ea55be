import { moduleToResume, type CourseView } from '@cybershield/core';
import { fault, notFound, toProblem } from '../errors/problem';
import { canOpenStep, findCourse, isAt, isStepDone, progressIn } from './selectors';
import type { Send } from './sender';
import type { ModuleAddress, Place, PlayerDeps } from './state';

/** The reserved module id of the screen that follows a course's last module. */
export const COURSE_FINISHED = 'course-finished';

/** Where a course opens: the module asked for, or else where there is work to do, assigned work first. */
function placeIn({ store }: PlayerDeps, course: CourseView, wanted?: string): Place {
  const { progress, due } = store.getState();
  const resume = moduleToResume(progressIn(progress, course), due);
  const moduleId = wanted && wanted !== COURSE_FINISHED ? wanted : resume;
  return moduleId
    ? { screen: 'module', courseId: course.id, moduleId }
    : { screen: 'finished', courseId: course.id };
}

export function createNavigation(deps: PlayerDeps, send: Send) {
  const { store, backend, report } = deps;

  async function go(place: Place, focusWanted: boolean, peek?: boolean) {
    store.setState({
      place,
      lesson: null,
      lessonProblem: null,
      isRefreshing: false,
      hasJustCompleted: false,
      focusWanted,
    });
    if (place.screen === 'catalogue') store.setState({ browsing: true });
    if (place.screen !== 'module') return;

    const { courseId, moduleId } = place;
    const modules = findCourse(store.getState(), courseId)?.modules ?? [];
    const module = modules.find(({ id }) => id === moduleId);
    if (module && (module.free || backend.mode !== 'free')) {
      await send(place, { type: 'open' }, peek);
      return;
    }
    const lessonProblem = toProblem(
      module
        ? fault('SIGN_IN_REQUIRED', `Module "${moduleId}" needs a learner token.`)
        : notFound('module', moduleId, modules),
    );
    store.setState({ lessonProblem });
    report(lessonProblem);
  }

  function goToStep(stepId: string) {
    const { lesson } = store.getState();
    if (!lesson) return;
    const open = canOpenStep(lesson.state, stepId) ? stepId : lesson.state.currentStepId;
    if (open === lesson.stepId) return;
    store.setState({ lesson: { ...lesson, stepId: open }, focusWanted: true });
  }

  return {
    goToStep,
    /** Loads a module without making it the one at which the learner resumes. */
    peekAt: (address: ModuleAddress) => go({ screen: 'module', ...address }, false, true),
    openCatalogue: (byLearner = true) => go({ screen: 'catalogue' }, byLearner),

    async openCourse(course: CourseView, moduleId?: string, byLearner = true) {
      const place = placeIn(deps, course, moduleId);
      const now = store.getState();
      // A host that mirrors the learner's moves into its `module` prop must not reload the lesson.
      if (place.screen === 'module' && isAt(now, place) && !now.lessonProblem) return;
      if (place.screen === 'finished' && JSON.stringify(place) === JSON.stringify(now.place))
        return;
      await go(place, byLearner);
    },

    /** Moves on only when the server has the step, so the learner is never ahead of their record. */
    async finishStep() {
      const { lesson } = store.getState();
      if (!lesson) return;
      const { module, state, stepId } = lesson;
      if (!isStepDone(state, stepId) && !(await send(lesson, { type: 'continue', stepId }))) return;
      const now = store.getState();
      const next = module.steps[module.steps.findIndex(({ id }) => id === stepId) + 1];
      if (next && isAt(now, lesson) && now.lesson?.stepId === stepId) goToStep(next.id);
    },

    /** Leads to what is still to do. A course that was already complete is reviewed in order. */
    async finishModule() {
      const now = store.getState();
      const course = findCourse(now, now.lesson?.courseId ?? null);
      if (!course) return;
      const isReview = progressIn(now.progress, course).completedAt && !now.hasJustCompleted;
      const position = course.modules.findIndex(({ id }) => id === now.lesson?.moduleId);
      const next = isReview ? course.modules[position + 1]?.id : undefined;
      await go(placeIn(deps, course, next), true);
    },
  };
}
