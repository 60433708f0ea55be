import { messageOf } from '../api/errors';
import type { Schemas } from '../api/types';

export type Outcome = Schemas['Outcomes']['outcomes'][number];

/** What the server takes in one request, for an action that goes person by person. */
const MOST_IN_REQUEST = 200;

/**
 * Sends a large selection in equal parts, so that nobody is alone in the last: the server lets an admin
 * deactivate themselves only when they are. If a later part fails, what was done is still reported.
 */
export async function sendInParts(
  ids: string[],
  send: (ids: string[]) => Promise<Schemas['Outcomes']>,
  onProgress: (done: number) => void,
): Promise<Outcome[]> {
  const size = Math.ceil(ids.length / Math.ceil(ids.length / MOST_IN_REQUEST));
  const outcomes: Outcome[] = [];
  for (let start = 0; start < ids.length; start += size) {
    try {
      outcomes.push(...(await send(ids.slice(start, start + size))).outcomes);
      onProgress(outcomes.length);
    } catch (error) {
      if (start === 0) throw error;
      const message = `Not confirmed, so check them and try again. ${messageOf(error)}`;
      return [
        ...outcomes,
        ...ids.slice(start).map((id) => ({ id, name: null, ok: false, message })),
      ];
    }
  }
  return outcomes;
}
