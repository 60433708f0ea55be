import { randomUUID } from 'node:crypto';
import {
  drawRefresher,
  feedbackFor,
  quizOf,
  shuffled,
  viewQuestion,
  type Answered,
  type Refresher,
} from '@cybershield/core';
import { and, eq, exists, isNull, notExists } from 'drizzle-orm';
import type { LearnerActor } from '../../people/access/actor';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { readCourses } from '../../learning/progress/read-progress';
import { attempts } from '../../learning/progress/tables';
import { findDueRefresher } from './schedule';
import { refreshers, type Asked, type StoredRefresher } from './tables';

/** Each question under an id that names its module too, since ids are unique only within one. */
async function questionsOf({ library }: Deps, { asked }: StoredRefresher) {
  const moduleAt = await library.versionsFor(asked);
  return asked.flatMap(({ moduleId, version, questionId, optionIds }) => {
    const module = moduleAt(version);
    const found = quizOf(module).questions.filter(({ id }) => id === questionId);
    return found.map((question) => ({
      topic: module.title,
      optionIds,
      question: { ...question, id: `${moduleId}.${questionId}` },
    }));
  });
}

async function view(deps: Deps, stored: StoredRefresher): Promise<Refresher> {
  const questions = await questionsOf(deps, stored);
  return {
    id: stored.id,
    questions: questions.map(({ topic, question, optionIds }) => ({
      topic,
      question: viewQuestion(question, optionIds),
    })),
    feedback: questions.flatMap(({ question }, index) => {
      const answer = stored.answers[index];
      return answer ? feedbackFor(question, answer) : [];
    }),
  };
}

async function readHistory({ database: { orm } }: Deps, memberId: string): Promise<Answered[]> {
  const tries = await orm.select().from(attempts).where(eq(attempts.memberId, memberId));
  const earlier = await orm.select().from(refreshers).where(eq(refreshers.memberId, memberId));
  return [
    ...tries.flatMap(({ moduleId, answers, startedAt }) =>
      answers.map((answer) => ({ ...answer, moduleId, startedAt, isRefresher: false })),
    ),
    ...earlier.flatMap(({ asked, answers, startedAt }) =>
      asked.flatMap((question, index) =>
        answers[index] ? { ...question, ...answers[index], startedAt, isRefresher: true } : [],
      ),
    ),
  ].sort((a, b) => a.startedAt - b.startedAt);
}

/** Only from modules that are passed, so that it never gives away a quiz still to be taken. */
async function draw(deps: Deps, memberId: string): Promise<Asked[]> {
  const records = await readCourses(deps.database, memberId);
  const pool = deps.library.courses.flatMap((course) => {
    const done = records.find(({ summary }) => summary.courseId === course.id)?.modules ?? [];
    return course.modules
      .filter(({ id }) =>
        done.some(({ moduleId, completedAt }) => moduleId === id && completedAt !== null),
      )
      .flatMap((module) =>
        quizOf(module).questions.map(({ id, options }) => ({
          moduleId: module.id,
          version: module.version,
          questionId: id,
          options,
        })),
      );
  });
  return drawRefresher(pool, await readHistory(deps, memberId), Math.random).map(
    ({ options, ...asked }) => ({
      ...asked,
      optionIds: shuffled(options, Math.random).map(({ id }) => id),
    }),
  );
}

/** Begins the refresher that is due, or resumes it. */
export function startRefresher(deps: Deps, learner: LearnerActor): Promise<Refresher> {
  const { database } = deps;
  const { id: memberId, organisationId } = learner;
  const open = database.orm
    .select()
    .from(refreshers)
    .where(and(eq(refreshers.memberId, memberId), isNull(refreshers.finishedAt)));
  return retryOnConflict(async () => {
    const due = await findDueRefresher(deps, learner);
    if (!due)
      throw new ApiError(
        'NO_REFRESHER',
        'No refresher is due. `hasRefresher` in GET /api/v1/me/progress says when one is.',
      );
    const begun = await open.get();
    if (begun?.completedAt === due.completedAt) return view(deps, begun);
    const fresh = {
      ...{ id: randomUUID(), organisationId, memberId, ...due, asked: await draw(deps, memberId) },
      ...{ answers: [], correct: 0, startedAt: deps.clock(), finishedAt: null },
    };
    await database.write([
      // One left unfinished from before their latest completion gives way.
      database.orm.delete(refreshers).where(eq(refreshers.id, begun?.id ?? '')),
      precondition(database, notExists(open)),
      database.orm.insert(refreshers).values(fresh),
    ]);
    return view(deps, fresh);
  });
}

/** The first answer to a question is final, so it is safe to repeat. */
export function answerRefresher(
  deps: Deps,
  learner: LearnerActor,
  id: string,
  given: { questionId: string; optionId: string },
) {
  const { database } = deps;
  const { orm } = database;
  const theirs = and(eq(refreshers.id, id), eq(refreshers.memberId, learner.id));
  return retryOnConflict(async () => {
    const before = await orm.select().from(refreshers).where(theirs).get();
    if (!before) throw new ApiError('NOT_FOUND', 'This learner has no such refresher.');
    const questions = await questionsOf(deps, before);
    const position = questions.findIndex(({ question }) => question.id === given.questionId);
    if (position < 0)
      throw new ApiError('QUESTION_NOT_ASKED', 'This refresher does not ask that question.');
    if (position < before.answers.length) return view(deps, before);
    if (position > before.answers.length)
      throw new ApiError('OUT_OF_ORDER', `Answer question ${before.answers.length + 1} first.`);
    const option = questions[position]?.question.options.find((each) => each.id === given.optionId);
    if (!option) throw new ApiError('OPTION_NOT_FOUND', 'That question has no such option.');

    const answers = [...before.answers, { optionId: option.id, correct: option.correct === true }];
    const correct = answers.filter((answer) => answer.correct).length;
    const edits = {
      answers,
      correct,
      finishedAt: answers.length === questions.length ? deps.clock() : null,
    };
    await database.write([
      precondition(
        database,
        exists(
          orm
            .select()
            .from(refreshers)
            .where(and(theirs, eq(refreshers.answers, before.answers))),
        ),
      ),
      orm.update(refreshers).set(edits).where(theirs),
    ]);
    return view(deps, { ...before, ...edits });
  });
}
