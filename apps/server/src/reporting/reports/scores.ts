import { isoTime, percentOf, quizOf, timeSchema } from '@cybershield/core';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import type { MemberActor } from '../../people/sessions/guards';
import type { WhoseAnswers } from './scope';
import { readTallies } from './tallies';

const MOST_QUESTIONS = 20;

const topic = { courseId: z.string(), moduleId: z.string(), topic: z.string() };

export const scoresSchema = z
  .object({
    topics: z
      .array(z.object({ ...topic, attempts: z.int(), passed: z.int(), averageScore: z.int() }))
      .meta({ description: 'The weakest first.' }),
    questions: z
      .array(
        z.object({
          ...topic,
          questionId: z.string(),
          text: z.string(),
          asked: z.int(),
          missed: z.int(),
          percentMissed: z.int(),
        }),
      )
      .meta({ description: `The ${MOST_QUESTIONS} most missed.` }),
    countedAt: timeSchema
      .nullable()
      .meta({ description: 'Set for a large team, which is counted hourly.' }),
  })
  .meta({
    id: 'FirstAttempts',
    description: "Each person's first attempt at a quiz, in every cycle.",
  });

/** As if five more people had got it right, so that one miss in one try does not top the list. */
const weight = ({ asked, missed }: { asked: number; missed: number }) => missed / (asked + 5);

export async function readScores(
  deps: Deps,
  actor: MemberActor,
  { courseId: onlyCourse, ...filter }: WhoseAnswers & { courseId?: string },
): Promise<z.infer<typeof scoresSchema>> {
  const { tallies, countedAt = null } = await readTallies(deps, actor, filter);
  const courses = onlyCourse ? [deps.library.requireCourse(onlyCourse)] : deps.library.courses;
  const modules = courses.flatMap(({ id: courseId, modules }) =>
    modules.map((module) => ({
      about: { courseId, moduleId: module.id, topic: module.title },
      bank: quizOf(module).questions,
      its: tallies.filter((each) => each.courseId === courseId && each.moduleId === module.id),
    })),
  );
  const topics = modules.flatMap(({ about, its }) => {
    const sum = (field: 'asked' | 'missed' | 'opened' | 'passed') =>
      its.reduce((all, each) => all + each[field], 0);
    const averageScore = percentOf(sum('asked') - sum('missed'), sum('asked'));
    return its.length > 0
      ? { ...about, attempts: sum('opened'), passed: sum('passed'), averageScore }
      : [];
  });
  const questions = modules.flatMap(({ about, bank, its }) =>
    its.flatMap(({ questionId, asked, missed }) => {
      const text = bank.find(({ id }) => id === questionId)?.text;
      return text && missed > 0
        ? { ...about, questionId, text, asked, missed, percentMissed: percentOf(missed, asked) }
        : [];
    }),
  );
  return {
    topics: topics.sort((a, b) => a.averageScore - b.averageScore),
    questions: questions.sort((a, b) => weight(b) - weight(a)).slice(0, MOST_QUESTIONS),
    countedAt: isoTime(countedAt),
  };
}
