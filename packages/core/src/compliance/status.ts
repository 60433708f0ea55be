import { addDays } from '../time/durations';
import { replayCourse, type CourseState } from './course-history';
import { earlier, knownBy, later, type Ask, type Day, type Facts } from './facts';
import { NO_END, timeAway } from './time-away';
import { isRenewalOpen } from './validity';

/** A person has the first that applies. */
export const COMPLIANCE_STATUSES = ['away', 'unassigned', 'overdue', 'due', 'up-to-date'] as const;
type Status = (typeof COMPLIANCE_STATUSES)[number];

interface RequirementStatus {
  courseId: string;
  /** `away` stands for `due` and `overdue` while the person is away. */
  status: Exclude<Status, 'unassigned'>;
  why: 'passed' | 'recorded' | 'exempt' | 'not-done' | 'expired' | 'reset';
  /** Null when there is nothing to do, or it waits for a return that has no date. */
  dueOn: Day | null;
  /** What last put `dueOn` off, if anything. */
  putOffBy: 'extension' | 'absence' | null;
  /** The last day of the completion that is valid. Null with none, or one that never expires. */
  validUntil: Day | null;
  isRenewalOpen: boolean;
}

const asksOn = ({ asks }: Facts, day: Day) =>
  asks.filter(({ askedOn, endedOn }) => askedOn <= day && day < (endedOn ?? NO_END));

const validCompletion = ({ completion }: CourseState, day: Day) =>
  completion && day <= completion.until ? completion : undefined;

function isMet({ moduleIds, askedOn, needsFreshPass }: Ask, state: CourseState, day: Day) {
  return moduleIds.every(
    (id) =>
      (validCompletion(state, day) !== undefined || state.passed.has(id)) &&
      (!needsFreshPass || (state.lastPassedOn.get(id) ?? '') >= askedOn),
  );
}

/** An ask's own date, or a later one that an expiry or a reset has given. */
function usualDate({ dueOn, days }: Ask, state: CourseState, day: Day): Day {
  const { completion, reset } = state;
  if (completion) return completion.until < day ? later(dueOn, completion.until) : dueOn;
  if (!reset) return dueOn;
  return later(dueOn, 'on' in reset ? addDays(reset.on, days) : reset.overdueSince);
}

/** The soonest date among the asks that are not met, which gives each module its earliest. */
function soonestDate(facts: Facts, courseId: string, state: CourseState, day: Day) {
  const extension = knownBy(facts.extensions, courseId, day).at(-1);
  const { putOff } = timeAway(facts.absences ?? [], day);
  const dates = asksOn(facts, day)
    .filter((ask) => ask.courseId === courseId && !isMet(ask, state, day))
    .map((ask) => {
      const usual = usualDate(ask, state, day);
      const extended = later(usual, extension?.dueOn ?? usual);
      const dueOn = putOff(extended, ask.days);
      const putOffBy: RequirementStatus['putOffBy'] =
        dueOn > extended ? 'absence' : extended > usual ? 'extension' : null;
      return { dueOn, putOffBy };
    });
  const soonest = dates.map(({ dueOn }) => dueOn).reduce(earlier, NO_END);
  return dates.find(({ dueOn }) => dueOn === soonest);
}

function requirementOn(
  facts: Facts,
  courseId: string,
  day: Day,
  isAway: boolean,
): RequirementStatus {
  const moduleIds = asksOn(facts, day).flatMap((ask) =>
    ask.courseId === courseId ? ask.moduleIds : [],
  );
  const state = replayCourse(facts, { courseId, moduleIds }, day, (then, on) => {
    const dueOn = soonestDate(facts, courseId, then, on)?.dueOn;
    return dueOn && dueOn < on ? dueOn : undefined;
  });
  const completion = validCompletion(state, day);
  const date = soonestDate(facts, courseId, state, day);
  const known = {
    courseId,
    validUntil: completion && completion.until !== NO_END ? completion.until : null,
    isRenewalOpen: completion !== undefined && isRenewalOpen(completion, day),
  };
  const exemption = knownBy(facts.exemptions, courseId, day).at(-1);
  if (!date || (exemption && day <= (exemption.until ?? NO_END))) {
    const why = completion && !date ? completion.how : 'exempt';
    return { ...known, status: 'up-to-date', why, dueOn: null, putOffBy: null };
  }
  const hasExpired = state.completion && !completion;
  return {
    ...known,
    status: isAway ? 'away' : date.dueOn < day ? 'overdue' : 'due',
    why: hasExpired ? 'expired' : state.reset ? 'reset' : 'not-done',
    dueOn: date.dueOn === NO_END ? null : date.dueOn,
    putOffBy: date.putOffBy,
  };
}

/** Whether a current member has done what was asked of them, at the end of any day. Later facts change nothing. */
export function statusOn(
  facts: Facts,
  day: Day,
): { status: Status; requirements: RequirementStatus[] } {
  const { isAway } = timeAway(facts.absences ?? [], day);
  const courseIds = new Set(asksOn(facts, day).map(({ courseId }) => courseId));
  const requirements = [...courseIds].map((id) => requirementOn(facts, id, day, isAway));
  const found = COMPLIANCE_STATUSES.find((each) =>
    requirements.some(({ status }) => status === each),
  );
  return { status: isAway ? 'away' : (found ?? 'unassigned'), requirements };
}
