import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  lessonActions,
  quizActions,
  type ActionDraft,
  type Catalogue,
  type Module,
} from '@cybershield/core';
import { createHostClient, createLearnerClient, CyberShieldError } from '@cybershield/sdk';
import { DIST } from './scratch';

export const BASICS = 'cybershield-basics';

/** The real courses, answers included. */
export const readCatalogue = () =>
  JSON.parse(readFileSync(join(DIST, 'catalogue.json'), 'utf8')) as Catalogue;

export const { courses: COURSES } = readCatalogue();

export function findModule(moduleId: string): { courseId: string; module: Module } {
  const course = COURSES.find(({ modules }) => modules.some(({ id }) => id === moduleId))!;
  return { courseId: course.id, module: course.modules.find(({ id }) => id === moduleId)! };
}

/** The status and code with which a call is refused. */
export async function refusal(call: Promise<unknown>): Promise<string> {
  try {
    await call;
    return 'accepted';
  } catch (error) {
    if (!(error instanceof CyberShieldError)) throw error;
    return `${error.status} ${error.code}`;
  }
}

export interface Person {
  externalId: string;
  name: string;
  email?: string;
}

/** A person who learns through the SDK, over real HTTP. */
export function testLearner(server: string, apiKey: string, details: Partial<Person> = {}) {
  const person = { externalId: randomUUID(), name: 'Ada Reid', ...details };
  const host = createHostClient({ server, apiKey });
  const getToken = async () => (await host.createLearnerToken(person)).token;
  return { person, ...learnerWith(server, getToken) };
}

/** The learner behind these tokens, whatever their source. */
export function learnerWith(server: string, getToken: () => Promise<string>) {
  const client = createLearnerClient({ server, getToken });

  function inModule(moduleId: string, cycle = 1) {
    const { courseId, module } = findModule(moduleId);
    const send = (draft: ActionDraft, id: string = randomUUID()) =>
      client.act(courseId, moduleId, { cycle, action: { ...draft, id } });

    /** Skips any video as unavailable, which needs no time to pass. */
    async function finishLesson() {
      for (const draft of lessonActions(module, 'unavailable')) await send(draft);
    }

    /** Starts an attempt and returns its answers, unsent. */
    async function startQuiz(wrong = 0) {
      return quizActions(module, (await send({ type: 'start-quiz' })).state.attempt!, wrong);
    }

    /** Does everything but send the final answer, which it returns. */
    async function allButLast(wrong = 0) {
      await finishLesson();
      const answers = await startQuiz(wrong);
      for (const draft of answers.slice(0, -1)) await send(draft);
      return answers.at(-1)!;
    }

    const state = async () => (await client.getModuleState(courseId, moduleId)).state;
    const pass = async () => send(await allButLast());
    return { module, send, state, finishLesson, startQuiz, allButLast, pass };
  }

  async function passCourse(courseId: string, cycle = 1, leave = 0) {
    const { modules } = COURSES.find(({ id }) => id === courseId)!;
    for (const { id } of modules.slice(0, modules.length - leave)) await inModule(id, cycle).pass();
  }

  return { getToken, client, inModule, passCourse };
}

export type TestLearner = ReturnType<typeof testLearner>;
