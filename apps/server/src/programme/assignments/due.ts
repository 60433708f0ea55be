import { addDays } from '@cybershield/core';
import { endOf, type Day } from '../../people/calendar/calendar';
import type { Assignment, Requirement } from './tables';

/**
 * Whoever is there on the day that an assignment is made has its date. Someone who picks it up later,
 * or starts a new cycle, has its days, or its date if that is later still.
 */
export function dueFor(
  { dueOn: date, days, createdOn }: Pick<Assignment, 'dueOn' | 'days' | 'createdOn'>,
  assignedOn: Day,
  timeZone: string,
) {
  const counted = addDays(assignedOn, days);
  const dueOn = date !== null && (assignedOn <= createdOn || date > counted) ? date : counted;
  return { dueOn, dueAt: endOf(dueOn, timeZone) };
}

/** A requirement's date under its assignment's present timing. One that came from a move or a merge stays. */
export function redated(
  assignment: Assignment,
  requirement: Pick<Requirement, 'assignedOn' | 'dueOn' | 'timing'>,
  timeZone: string,
) {
  const before = dueFor({ ...assignment, ...requirement.timing }, requirement.assignedOn, timeZone);
  return before.dueOn === requirement.dueOn
    ? dueFor(assignment, requirement.assignedOn, timeZone)
    : { dueOn: requirement.dueOn, dueAt: endOf(requirement.dueOn, timeZone) };
}
