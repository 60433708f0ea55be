import { knownBy, later, type Completion, type Day, type Facts, type Renewal } from './facts';
import { afterChange, afterCompletion, isRenewalOpen, type Validity } from './validity';

/** Where someone has got to in a course. */
export interface CourseState {
  /** Of the latest completion of all that is asked, unless it was reset. It may have expired. */
  completion?: Validity & Pick<Completion, 'how'>;
  /** The modules passed towards the next completion. */
  passed: Set<string>;
  lastPassedOn: Map<string, Day>;
  /** What the latest reset by hand left: their days from then, or the date on which they were overdue. */
  reset?: { on: Day } | { overdueSince: Day };
}

/**
 * Replays a course's facts up to a day. `overdueSince` gives the date that someone in a state has missed, if
 * any, since a reset leaves them overdue.
 */
export function replayCourse(
  facts: Facts,
  { courseId, moduleIds }: { courseId: string; moduleIds: string[] },
  day: Day,
  overdueSince: (state: CourseState, day: Day) => Day | undefined,
): CourseState {
  const state: CourseState = { passed: new Set(), lastPassedOn: new Map() };
  let renewal: Renewal = 'none';

  function complete({ moduleIds: done, completedOn, how }: Completion) {
    const old = state.completion;
    for (const id of done) state.lastPassedOn.set(id, completedOn);
    // Going over part of a course before its renewal opens counts towards nothing.
    const isEarly = old && completedOn <= old.until && !isRenewalOpen(old, completedOn);
    const passed = new Set([...state.passed, ...done]);
    if (moduleIds.every((id) => passed.has(id))) {
      const next = afterCompletion(old, renewal, completedOn);
      if (next !== old) state.completion = { ...next, how };
      state.passed = new Set();
      state.reset = undefined;
    } else if (!isEarly) state.passed = passed;
  }

  function change(to: (old: Validity) => Validity) {
    if (state.completion) state.completion = { ...state.completion, ...to(state.completion) };
  }

  function reset(on: Day) {
    const since = overdueSince(state, on);
    state.reset = since ? { overdueSince: since } : { on };
    state.completion = undefined;
    state.passed = new Set();
    state.lastPassedOn = new Map();
  }

  const completions = facts.completions.filter((each) => each.courseId === courseId);
  // On one day: a new interval, then completions and resets as they happened, then a notice.
  const steps = [
    ...knownBy(facts.renewals, courseId, day).map((fact) => ({
      ...{ on: fact.enteredOn, order: -1 },
      apply() {
        renewal = fact.renewal;
        change((old) => afterChange(old, renewal, fact.enteredOn));
      },
    })),
    ...completions.map((fact, order) => ({
      on: fact.completedOn,
      order,
      apply: () => complete(fact),
    })),
    ...knownBy(facts.resets, courseId, day).map(({ enteredOn: on, completionsBefore }) => ({
      ...{ on, order: completionsBefore - 0.5 },
      apply: () => reset(on),
    })),
    ...knownBy(facts.notices, courseId, day).map(({ enteredOn: on, validUntil }) => ({
      ...{ on, order: completions.length },
      apply: () => change((old) => ({ ...old, until: later(old.until, validUntil) })),
    })),
  ];
  steps.sort((a, b) => a.on.localeCompare(b.on) || a.order - b.order);
  for (const step of steps) if (step.on <= day) step.apply();
  return state;
}
