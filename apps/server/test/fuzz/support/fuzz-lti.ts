import { HOUR_MS } from '@cybershield/core';
import fc from 'fast-check';
import { vi } from 'vitest';
import type { Detour, Journeys } from './lti-journeys';
import { spoiler, toJson } from './odd-values';
import type { Referee } from './referee';
import { draw, SCALE } from './settings';
import type { World } from './world';

/** The steps of each journey, and how many times each is spoilt. */
const STEPS: [keyof Journeys, keyof Detour, number][] = [
  ['learner', 'login', 4],
  ['learner', 'check', 2],
  ['learner', 'header', 2],
  ['learner', 'launch', 2],
  ['learner', 'claims', 6],
  ['teacher', 'claims', 4],
  ['picker', 'claims', 4],
  ['register', 'register', 3],
  ['keys', 'keys', 2],
];

/** Spoils one field of one request. An id_token is signed afterwards, so its claims are read. */
export async function fuzzLtiRequests(journeys: Journeys, referee: Referee) {
  for (const [journey, step, times] of STEPS) {
    const detours = fc.noBias(fc.record({ [step]: spoiler, byGet: fc.boolean() }));
    for (const detour of draw(`${journey} ${step}`, detours, times * SCALE)) {
      await journeys[journey](detour);
      referee.reset();
    }
  }
}

/** Spoils one field of one of the LMS's answers in a journey. Gives how many it spoilt. */
export async function fuzzLmsAnswers({ shop }: World, journeys: Journeys, referee: Referee) {
  const { fetch } = shop.deps;
  const fetching = vi.spyOn(shop.deps, 'fetch');
  let [hours, spoilt] = [0, 0];
  async function travel(journey: keyof Journeys) {
    // The server remembers an LMS's keys and tokens for an hour.
    shop.wait((hours += 1.01) * HOUR_MS);
    fetching.mockClear();
    await journeys[journey]({});
    referee.reset();
  }

  for (const journey of ['register', 'learner', 'teacher'] as const) {
    fetching.mockImplementation(fetch);
    await travel(journey);
    const answers = fc.nat(fetching.mock.calls.length - 1);
    for (const [which, spoil] of draw(journey, fc.noBias(fc.tuple(answers, spoiler)), 4 * SCALE)) {
      fetching.mockImplementation(async (...call) => {
        const isChosen = fetching.mock.calls.length - 1 === which;
        const answer = await fetch(...call);
        if (!isChosen) return answer;
        spoilt += 1;
        const { json } = spoil({ json: JSON.parse(answer.text || '{}') });
        return { ...answer, text: toJson(json) };
      });
      await travel(journey);
    }
  }
  fetching.mockRestore();
  return spoilt;
}
