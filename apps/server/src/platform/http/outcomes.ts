import { z } from 'zod';
import { ApiError } from './api-error';
import { explainDatabaseError } from './database-error';

const MOST_AT_ONCE = 200;

export const idsSchema = z
  .array(z.string().max(100))
  .min(1, 'No users selected')
  .max(MOST_AT_ONCE, `Select at most ${MOST_AT_ONCE} people at a time`);

export const outcomesSchema = z
  .object({
    outcomes: z.array(
      z.object({
        id: z.string(),
        name: z.string().nullable(),
        ok: z.boolean(),
        code: z.string().optional(),
        message: z.string().optional(),
      }),
    ),
  })
  .meta({ id: 'Outcomes' });

/** The caller comes last, so that they cannot act on others after removing themselves. */
export const callerLast = (ids: string[], own: string): string[] =>
  ids.toSorted((a, b) => Number(a === own) - Number(b === own));

/**
 * Acts on each person in turn, and reports how it went for each: one refusal stops nobody else.
 * An action may return a note. If none of the ids is the caller's to act on, the whole request is a 404.
 */
export async function forEachPerson<Person extends { name: string }>(
  ids: string[],
  find: (id: string) => Promise<Person | undefined>,
  act: (person: Person) => Promise<unknown>,
): Promise<z.infer<typeof outcomesSchema>> {
  const gone = new ApiError('NOT_FOUND', 'There is no such person. They may have been removed.');
  const outcomes: z.infer<typeof outcomesSchema>['outcomes'] = [];
  let stoppedBy: ApiError | undefined;
  for (const id of new Set(ids)) {
    const person = await find(id);
    const name = person?.name ?? null;
    try {
      if (!person) throw gone;
      if (stoppedBy) throw stoppedBy;
      const note = await act(person);
      outcomes.push({ id, name, ok: true, ...(typeof note === 'string' && { message: note }) });
    } catch (error) {
      // Once someone's change is saved, a failing database is the outcome only for those who remain.
      if (outcomes.some(({ ok }) => ok)) stoppedBy ??= explainDatabaseError(error);
      const refusal = error instanceof ApiError ? error : stoppedBy;
      if (!refusal) throw error;
      outcomes.push({ id, name, ok: false, code: refusal.code, message: refusal.message });
    }
  }
  if (outcomes.every(({ name }) => name === null)) throw gone;
  return { outcomes };
}
