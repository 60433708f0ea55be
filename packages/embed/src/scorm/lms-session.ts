import type { CourseProgress } from '@cybershield/core';
import type { Dialect, Values } from './dialects';

const SUSPEND_DATA = 'cmi.suspend_data';
/** Tells our secret from whatever an earlier package left in the LMS. */
const SECRET_PREFIX = 'attempt=';

/** A visit that earns no credit is treated as a review: it can reopen an attempt, but not start one. */
function modeOf(mode: string, credit: string) {
  if (mode === 'browse') return 'browse';
  return mode === 'review' || credit === 'no-credit' ? 'review' : 'normal';
}

/** The mean of each module's best quiz score. A module added since the pass is left out. */
function scoreOf({ modules }: CourseProgress): number | null {
  const scores = modules.flatMap(({ completedAt, bestScore }) =>
    completedAt && bestScore !== null ? [bestScore] : [],
  );
  if (scores.length === 0) return null;
  return Math.round(scores.reduce((sum, score) => sum + score) / scores.length);
}

/** Begins one visit. Nothing that it reports takes a pass away or lowers a score. */
export function openSession(api: object, dialect: Dialect, secondsSpent: () => number) {
  let hasEnded = false;

  /** An LMS may answer with a boolean or a number, and one whose window has closed may throw. */
  function call(name: keyof Dialect['calls'], ...values: string[]): string {
    if (hasEnded) return '';
    try {
      const method = Reflect.get(api, dialect.calls[name]) as (
        ...values: string[]
      ) => string | null;
      return String(method.apply(api, values) ?? '');
    } catch {
      return 'false';
    }
  }
  const get = (element: string) => call('get', element).replace(/^false$/, '');
  function set(values: Values) {
    for (const [element, value] of Object.entries(values)) call('set', element, String(value));
  }

  call('initialise', '');
  const learner = { learnerId: get(dialect.learnerId).trim(), name: get(dialect.learnerName) };
  const status = get(dialect.status);
  let isComplete = status === 'completed' || status === 'passed';
  const suspended = get(SUSPEND_DATA);
  let secret = suspended.startsWith(SECRET_PREFIX) ? suspended.slice(SECRET_PREFIX.length) : null;
  let savedSecret = secret;
  const asked = modeOf(get(dialect.mode), get(dialect.credit));
  // Moodle opens a finished attempt for review. With no secret its learner starts again, and is recorded.
  const mode = asked === 'review' && isComplete && secret === null ? 'normal' : asked;
  // Before anything can go wrong: a 1.2 LMS counts a visit that sets no status as completed.
  if (mode === 'normal' && !isComplete) set({ [dialect.status]: 'incomplete' });
  else if (status === 'not attempted' || status === '') set(dialect.browsed);

  /** Whether the LMS took it. A secret that it has yet to take is offered each time. */
  function commit(): boolean {
    const isSecretSet =
      secret === savedSecret || call('set', SUSPEND_DATA, `${SECRET_PREFIX}${secret}`) !== 'false';
    set(dialect.visit(secondsSpent(), isComplete));
    const isTaken = call('commit', '') !== 'false';
    if (isSecretSet && isTaken) savedSecret = secret;
    return isTaken;
  }

  return {
    learner,
    mode,
    commit,

    /** What reopens this attempt. It is kept nowhere but in the LMS, since a browser may be shared. */
    secret: () => secret,
    isSecretSaved: () => secret === savedSecret,
    keepSecret(given: string): void {
      if (given === secret) return;
      secret = given;
      commit();
    },

    /** A score waits for the pass, or an LMS with a pass mark would judge the course by one quiz. */
    report(course: CourseProgress): void {
      if (course.status !== 'completed')
        return isComplete ? undefined : set(dialect.progress(course));
      const score = scoreOf(course);
      if (score !== null && score > Number(get(dialect.score))) set(dialect.scored(score));
      set({ ...dialect.progress(course), ...dialect.completed });
      isComplete = true;
    },

    end(): void {
      commit();
      call('terminate', '');
      hasEnded = true;
    },
  };
}

export type LmsSession = ReturnType<typeof openSession>;
