import type { Backend } from '../backend/backend';

/** The part of the player's state that comes with the learner's progress. */
export async function readProgress(backend: Backend) {
  const {
    courses,
    due = [],
    hasRefresher = false,
    needsName = false,
    name = null,
  } = await backend.getProgress();
  return { progress: courses, due, hasRefresher, needsName, name };
}
