import type { ModuleView } from '@cybershield/core';
import type { ActionReply } from '../backend/backend';
import { canOpenStep, isAt } from './selectors';
import type { Lesson, Pending, PlayerState, PlayerDeps } from './state';

function lessonAfter(
  { lesson }: PlayerState,
  { courseId, moduleId }: Pending,
  { state, course }: ActionReply,
  module: ModuleView,
): Lesson {
  const shown = module.steps.find(({ id }) => id === lesson?.stepId);
  const stepId = shown && canOpenStep(state, shown.id) ? shown.id : state.currentStepId;
  return { courseId, moduleId, cycle: course.cycle, module, state, stepId };
}

/**
 * A step that changed under the learner starts afresh, and so finds what they have yet to see.
 * An edit does that, and so does an answer to the same quiz in another element.
 */
function hasStepChanged(before: Lesson, after: Lesson, peek = false): boolean {
  const shown = ({ module, state }: Lesson) => {
    const step = module.steps.find(({ id }) => id === after.stepId);
    return JSON.stringify([step, peek && step?.type === 'quiz' && state.attempt]);
  };
  return (peek || before.module !== after.module) && shown(before) !== shown(after);
}

/** Takes in the server's reply to an action, then tells the host what it changed. */
export function receive(
  { store, backend, emit, broadcast }: PlayerDeps,
  sent: Pending,
  reply: ActionReply,
  module: ModuleView | undefined,
): void {
  const { courseId, moduleId } = sent;
  const { course, state, result } = reply;
  const before = store.getState();
  const courseBefore = before.progress.find((each) => each.courseId === courseId);
  const moduleBefore = courseBefore?.modules.find((each) => each.moduleId === moduleId);

  const lesson = module && isAt(before, sent) && lessonAfter(before, sent, reply, module);
  const wasReset = course.cycle > sent.cycle;
  const restart =
    wasReset || (lesson && before.lesson && hasStepChanged(before.lesson, lesson, sent.peek));
  store.setState({
    progress: [...before.progress.filter((each) => each !== courseBefore), course],
    ...(lesson && { lesson }),
    ...(wasReset && { notice: 'courseReset' }),
    ...(restart && { restarts: before.restarts + 1 }),
  });
  const { type } = sent.action;
  if (type === 'open') return;

  const progressed = state.percent !== moduleBefore?.percent;
  if (progressed || type === 'answer' || type === 'start-quiz') {
    broadcast({ courseId, moduleId, progressed: progressed || result.quiz !== undefined });
  }

  const { completedModules, totalModules, percent, completedAt } = course;
  if (progressed) {
    const totals = { completedModules, totalModules, percent };
    emit('onProgress', { courseId, moduleId, modulePercent: state.percent, ...totals });
  }
  if (!result.quiz?.passed || moduleBefore?.completedAt) return;

  const saved = backend.mode === 'learner';
  emit('onModuleComplete', { courseId, moduleId, score: result.quiz.score, saved });
  const hasJustCompleted = completedAt !== null && !courseBefore?.completedAt;
  if (lesson) store.setState({ hasJustCompleted });
  if (saved && hasJustCompleted) {
    store.setState({ celebrating: courseId });
    emit('onCourseComplete', { courseId, completedAt });
  }
  for (const certificate of reply.certificates) emit('onCertificate', certificate);
}
