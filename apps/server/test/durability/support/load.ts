import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { lessonActions, quizActions, type ActionDraft } from '@cybershield/core';
import { newcomer } from '../../support/accounts';
import { BASICS, COURSES } from '../../support/api';
import { testVisitor } from '../../support/visitor';
import type { Site } from './site';

const LEARNERS = 8;
export const { modules: MODULES } = COURSES.find(({ id }) => id === BASICS)!;

type Place = ReturnType<Site['newClass']>;

/** All that the server has told one learner is saved. */
interface Learner extends Pick<Place, 'activity'> {
  person: Place['learner'];
  modules: { id: string; stepsDone: string[]; answers: ActionDraft[]; isPassed: boolean }[];
  certificates: string[];
}

export interface Ledger {
  learners: Learner[];
  invited: string[];
  actions: number;
  /** Requests that failed, by a reply's status and code, or by the connection's error. */
  failures: Record<string, number>;
}

/**
 * Learners launch from the LMS and take Basics, and the admin invites someone after each module.
 * As the player does, a learner repeats a failed action under the same id. Requests take the
 * addresses in turn. Any refusal but a 503 ends the load with an error.
 */
export function startLoad(site: Site, urls: string[]) {
  const ledger: Ledger = { learners: [], invited: [], actions: 0, failures: {} };
  const events = new EventEmitter();
  const stopping = new AbortController();
  let turn = 0;

  /** `request` gives its result, or else a string that says why it failed. */
  async function insist<Result extends object>(request: () => Promise<Result | string>) {
    for (;;) {
      stopping.signal.throwIfAborted();
      const result = await request().catch((error: Error) => {
        const { code } = Object(error.cause) as { code?: string };
        if (!code) throw error;
        return code;
      });
      if (typeof result !== 'string') return result;
      ledger.failures[result] = (ledger.failures[result] ?? 0) + 1;
      await sleep(result === 'ECONNREFUSED' && urls.length === 1 ? 100 : 10);
    }
  }

  async function post(headers: Record<string, string>, path: string, body?: object) {
    const reply = await testVisitor(urls[turn++ % urls.length]!, headers).post(path, body);
    if (reply.status === 503) return reply.outcome;
    if (reply.status >= 300) throw new Error(`${path} gave ${JSON.stringify(reply.body)}`);
    return reply;
  }

  async function invite() {
    const person = newcomer();
    const reply = await post({ Cookie: site.cookie }, '/members', person);
    if (typeof reply !== 'string') ledger.invited.push(person.email);
    return reply;
  }

  async function takeCourse({ launch, activity }: Place, person: Place['learner']) {
    const { data } = await insist(async () => {
      const page = await launch(person);
      if (page.status === 503) return '503 at launch';
      if (!page.data?.pass) throw new Error(`A launch gave ${page.status} ${page.text}`);
      return page;
    });
    const learner: Learner = { person, activity, modules: [], certificates: [] };
    ledger.learners.push(learner);
    const bearing = (token: string) => ({ Authorization: `Bearer ${token}` });

    for (const module of MODULES) {
      const { token } = (await insist(() => post(bearing(data.pass), '/lti/learner-token'))).body;
      const saved: Learner['modules'][number] = {
        id: module.id,
        stepsDone: [],
        answers: [],
        isPassed: false,
      };
      learner.modules.push(saved);
      const path = `/me/courses/${BASICS}/modules/${module.id}/actions`;
      async function send(draft: ActionDraft) {
        const request = { cycle: 1, action: { ...draft, id: randomUUID() } };
        const { state, certificates } = (await insist(() => post(bearing(token), path, request)))
          .body;
        Object.assign(saved, { stepsDone: state.stepsDone, isPassed: state.completedAt !== null });
        if ('attemptId' in draft) saved.answers.push(draft);
        ledger.actions += 1;
        events.emit('action');
        for (const { id } of certificates) {
          learner.certificates.push(id);
          events.emit('certificate');
        }
        return state;
      }
      for (const draft of lessonActions(module, 'unavailable')) await send(draft);
      const { attempt } = await send({ type: 'start-quiz' });
      for (const draft of quizActions(module, attempt)) await send(draft);
      await insist(invite);
      events.emit('invitation');
    }
  }

  async function keepLearning() {
    for (;;) {
      const place = site.newClass();
      for (const person of place.learners) await takeCourse(place, person);
    }
  }

  const workers = Array.from({ length: LEARNERS }, () =>
    keepLearning().catch((error: unknown) => stopping.abort(error)),
  );
  const done = Symbol('done');

  return {
    ledger,
    /** Resolves as the reply arrives. */
    async acknowledged(what: 'action' | 'certificate' | 'invitation', times = 1) {
      for (let count = 0; count < times; count++) await once(events, what, stopping);
    },
    async stop() {
      stopping.abort(done);
      await Promise.all(workers);
      if (stopping.signal.reason !== done) throw stopping.signal.reason;
    },
  };
}

export type Load = ReturnType<typeof startLoad>;
