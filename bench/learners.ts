import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { BASICS } from '../apps/server/test/support/api';
import type { Call } from './load';
import type { Seeded } from './seed/seed';
import { TEMPLATES } from './seed/templates';
import type { Server } from './seeded-product';

const QUIZZES = TEMPLATES.filter(({ courseId }) => courseId === BASICS);
export const ANSWERS_EACH = QUIZZES.flatMap(({ atQuiz }) => atQuiz.answers).length;

export const connectTo = ({ dataDir }: Seeded) =>
  createClient({ url: pathToFileURL(join(dataDir, 'cybershield.db')).href, timeout: 5000 });

/** Hands out the members who stand at the six Basics quizzes. They pass, and so earn a certificate. */
export function learnersOf(server: Server, seeded: Seeded) {
  let taken = 0;

  async function answersOf(n: number): Promise<Call[]> {
    const reply = await fetch(`${server.url}/api/v1/learner-tokens`, {
      method: 'POST',
      headers: seeded.callers.key,
      body: JSON.stringify({ externalId: `staff-${n}`, name: seeded.names[n] }),
    });
    const { token } = (await reply.json()) as { token: string };
    return QUIZZES.flatMap(({ moduleId, atQuiz }) =>
      atQuiz.answers.map((answer) => ({
        method: 'POST' as const,
        path: `/api/v1/me/courses/${BASICS}/modules/${moduleId}/actions`,
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ cycle: 1, action: { ...answer, id: randomUUID() } }),
      })),
    );
  }

  return {
    /** Lists of answers, unsent. Each list holds all of `each` learners' answers, in order. */
    async take(lists: number, each: number): Promise<Call[][]> {
      if (taken + lists * each > seeded.atQuiz) throw new Error('Too few learners were seeded.');
      const fill = async () => {
        const calls: Call[] = [];
        for (let n = 0; n < each; n += 1)
          calls.push(...(await answersOf(seeded.size - (taken += 1))));
        return calls;
      };
      return Promise.all(Array.from({ length: lists }, fill));
    },

    /** How many of their answers the database holds. */
    async countSaved(): Promise<number> {
      const client = connectTo(seeded);
      const subjects = Array.from({ length: taken }, (_, n) => `staff-${seeded.size - 1 - n}`);
      const { rows } = await client.execute({
        sql: `select total(json_array_length(answers)) from attempts where member_id in (
          select member_id from identities where (organisation_id, kind, issuer) = (?, 'api', '')
            and subject in (select value from json_each(?)))`,
        args: [seeded.organisationId, JSON.stringify(subjects)],
      });
      client.close();
      return Number(rows[0]?.[0]);
    },
  };
}
