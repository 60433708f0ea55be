import { quizOf, type Module } from '../content/module';
import type { Question } from '../content/question';
import type { ActionOf } from './action';
import { drawQuestions } from './draw';
import { refuseIfLocked } from './gates';
import { mark, passMark } from './marking';
import { accept, feedbackFor, refuse, type Context, type Outcome } from './outcome';
import type { Answer, Attempt, ModuleState, QuizResult } from './state';

/** The questions of an attempt, in the order asked and as they were when it began. */
export function questionsOf(
  attempt: Attempt,
  module: Module,
  moduleAt: Context['moduleAt'],
): Question[] {
  const bank = quizOf(attempt.version === module.version ? module : moduleAt(attempt.version));
  return attempt.asked.flatMap(({ questionId }) =>
    bank.questions.filter(({ id }) => id === questionId),
  );
}

export function startQuiz(
  module: Module,
  state: ModuleState,
  { id }: ActionOf<'start-quiz'>,
  context: Context,
): Outcome {
  if (state.attempts.some((attempt) => attempt.id === id)) return accept(state, { attemptId: id });
  const previous = state.attempts.at(-1);
  if (previous && !previous.result) {
    return refuse('ATTEMPT_OPEN', `Finish attempt "${previous.id}" before starting another.`);
  }
  const quiz = quizOf(module);
  const locked = refuseIfLocked(module, state, quiz);
  if (locked) return locked;

  const attempt: Attempt = {
    id,
    number: (previous?.number ?? 0) + 1,
    version: module.version,
    asked: drawQuestions(quiz, previous, context.random),
    answers: [],
    startedAt: context.now,
    finishedAt: null,
    result: null,
  };
  return accept({ ...state, attempts: [...state.attempts, attempt] }, { attemptId: id });
}

function grade(answers: Answer[]): QuizResult {
  const total = answers.length;
  const correct = answers.filter((answer) => answer.correct).length;
  const score = Math.round((correct * 100) / total);
  return { correct, total, score, passed: correct >= passMark(total) };
}

function withAnswer(attempt: Attempt, answer: Answer, now: number): Attempt {
  const answers = [...attempt.answers, answer];
  return answers.length < attempt.asked.length
    ? { ...attempt, answers }
    : { ...attempt, answers, finishedAt: now, result: grade(answers) };
}

function withAttempt(state: ModuleState, attempt: Attempt): ModuleState {
  const attempts = state.attempts.map((each) => (each.id === attempt.id ? attempt : each));
  if (!attempt.result) return { ...state, attempts };
  const bestScore = Math.max(state.bestScore ?? 0, attempt.result.score);
  if (!attempt.result.passed) return { ...state, attempts, bestScore };
  const completedAt = state.completedAt ?? attempt.finishedAt;
  return { ...state, attempts, bestScore, completedAt, percent: 100 };
}

/** No step gate applies: an attempt under way survives an edit that adds steps before the quiz. */
export function answerQuiz(
  module: Module,
  state: ModuleState,
  action: ActionOf<'answer'>,
  context: Context,
): Outcome {
  const before = state.attempts.find(({ id }) => id === action.attemptId);
  if (!before) {
    return refuse('ATTEMPT_NOT_FOUND', `You have no attempt "${action.attemptId}" at this quiz.`);
  }
  const questions = questionsOf(before, module, context.moduleAt);
  const position = questions.findIndex(({ id }) => id === action.questionId);
  const question = questions[position];
  if (!question) {
    return refuse('QUESTION_NOT_ASKED', `This attempt does not ask "${action.questionId}".`);
  }
  if (position > before.answers.length) {
    return refuse('OUT_OF_ORDER', `Answer question ${before.answers.length + 1} first.`);
  }
  const marked = mark(question, before.answers, action);
  if (!marked.ok) return marked;

  const attempt = marked.repeated ? before : withAnswer(before, marked.answer, context.now);
  const isLast = position === questions.length - 1;
  return accept(marked.repeated ? state : withAttempt(state, attempt), {
    attemptId: attempt.id,
    feedback: feedbackFor(question, marked.answer),
    ...(isLast && attempt.result && { quiz: attempt.result }),
  });
}
