import { labelKey } from '../../people/members/labels';
import type { Assignment, Requirement } from './tables';

/** Requirements that continue one another, oldest first, and the assignment behind the last. */
interface Series {
  rows: Requirement[];
  first: Requirement;
  last: Requirement;
  assignment: Pick<Assignment, 'id' | 'department' | 'groupId'>;
}

export interface Merging {
  keptId: string;
  /** The merged member's. */
  department: string | null;
  /** The rule groups that the merged member does not fit. */
  groupsLeft: Set<string | null>;
  assignments: Map<string, Series['assignment']>;
  /** Whether a requirement asked for the same as an assignment does. */
  askedTheSame: (requirement: Requirement, assignmentId: string) => boolean;
  /** Whether the merge makes history of a member's current cycle of a course. */
  isOvertaken: (requirement: Requirement) => boolean;
  now: number;
}

function seriesOf(all: Requirement[], assignments: Merging['assignments']): Series[] {
  const upTo = (requirement: Requirement): Requirement[] => {
    const earlier = all.find(({ id }) => id === requirement.continuesId);
    return earlier ? [...upTo(earlier), requirement] : [requirement];
  };
  return all
    .filter(({ id }) => !all.some(({ continuesId }) => continuesId === id))
    .flatMap((last) => {
      const rows = upTo(last);
      const assignment = assignments.get(last.assignmentId);
      return assignment ? { rows, first: rows[0] ?? last, last, assignment } : [];
    })
    .sort((a, b) => a.first.assignedAt - b.first.assignedAt);
}

const isReset = ({ last }: Series) => last.closedBecause === 'reset';
const isDone = ({ last }: Series) => last.completedAt !== null;
const closedAt = ({ last }: Series) => last.closedAt ?? Number.MAX_SAFE_INTEGER;

/** Leaving and moving only pause what was asked. */
const stoppedAt = (series: Series) =>
  isReset(series) || series.last.closedBecause === 'withdrawn' ? closedAt(series) : Infinity;

/** The one that goes on, then the one that it takes in. A reset of either record ended both. */
function inOrder(kept: Series, duplicate: Series): [Series, Series] {
  const rank = (each: Series) => (isReset(each) ? -closedAt(each) : closedAt(each));
  const lead = Number(isReset(duplicate)) - Number(isReset(kept)) || rank(duplicate) - rank(kept);
  return lead > 0 ? [duplicate, kept] : [kept, duplicate];
}

function areOne(survivor: Series, other: Series, merging: Merging): boolean {
  const { department, groupsLeft, askedTheSame } = merging;
  if (survivor.last.courseId !== other.last.courseId) return false;
  if (
    survivor.first.assignedAt >= stoppedAt(other) ||
    other.first.assignedAt >= stoppedAt(survivor)
  )
    return false;
  // Two completions in different cycles are both evidence.
  if (isDone(survivor) && isDone(other) && (isReset(survivor) || isReset(other))) return false;
  if (survivor.assignment.id === other.assignment.id) return true;
  // What another department or group asked will no longer apply, so this is a move.
  const [to, from] = [survivor, other].map((each) => labelKey(each.assignment.department ?? ''));
  const leavesDepartment = from !== '' && from !== to && from !== labelKey(department ?? '');
  if (!leavesDepartment && !groupsLeft.has(other.assignment.groupId)) return false;
  return askedTheSame(other.last, survivor.assignment.id);
}

/** Absences aside. On the same day, the one that an absence has put off wins, since the person was away. */
function hasEarlierDate(one: Requirement, other: Requirement): boolean {
  const [mine, theirs] = [one.usualDueOn ?? one.dueOn, other.usualDueOn ?? other.dueOn];
  return mine === theirs ? one.dueAt > other.dueAt : mine < theirs;
}

/** Gives the survivor the earlier dates and completion, and returns those of the other's rows that it replaces. */
function absorb(survivor: Series, other: Series): Requirement[] {
  const { assignedOn, dueOn, dueAt, usualDueOn, daysAfterReturn, completedAt, completedModules } =
    other.last;
  for (const row of survivor.rows) {
    if (assignedOn < row.assignedOn) row.assignedOn = assignedOn;
    if (hasEarlierDate(other.last, row))
      Object.assign(row, { dueOn, dueAt, usualDueOn, daysAfterReturn });
    if (completedAt !== null && completedAt < (row.completedAt ?? row.closedAt ?? Infinity))
      Object.assign(row, { completedAt, completedModules, isStarted: true });
  }
  const from = survivor.first.assignedAt;
  const before = other.rows.filter(({ assignedAt }) => assignedAt < from);
  const handover = before.at(-1);
  if (handover) {
    if ((handover.closedAt ?? Infinity) > from)
      Object.assign(handover, { closedAt: from, closedBecause: 'continued' });
    survivor.first.continuesId = handover.id;
    Object.assign(survivor, { rows: [...before, ...survivor.rows], first: other.first });
  }
  return other.rows.slice(before.length);
}

/** Two members' requirements as one history. Where both were asked for the same thing, the earlier dates win. */
export function joinRequirements(both: Requirement[], merging: Merging) {
  const { keptId, assignments, isOvertaken, now } = merging;
  const all = both.map((requirement) => ({ ...requirement }));
  const isHistory = (each: Series) => isDone(each) && !isReset(each) && isOvertaken(each.last);
  const series = seriesOf(all, assignments);
  const current = series.filter((each) => !isHistory(each));
  for (const { last } of series.filter(isHistory)) {
    if (last.closedAt === null) Object.assign(last, { closedAt: now, closedBecause: 'reset' });
  }

  const absorbed = new Set<Series>();
  const replaced = new Set<Requirement>();
  for (const kept of current.filter(({ last }) => last.memberId === keptId)) {
    for (const duplicate of current.filter(({ last }) => last.memberId !== keptId)) {
      const [survivor, other] = inOrder(kept, duplicate);
      if (absorbed.has(survivor) || absorbed.has(other) || !areOne(survivor, other, merging))
        continue;
      absorbed.add(other);
      for (const row of absorb(survivor, other)) replaced.add(row);
    }
  }
  return all.filter((row) => !replaced.has(row)).map((row) => ({ ...row, memberId: keptId }));
}
