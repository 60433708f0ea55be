import type { ResetInterval } from '../oversight/resets';

/** A date on the organisation's calendar, as 2026-03-29. Such dates sort as text, and have no short or long days. */
export type Day = string;

/** It counts from this day, whatever other dates it gives. */
interface Entered {
  enteredOn: Day;
}

interface OfCourse {
  courseId: string;
}

/** What one assignment asks of the person, under one date. A new date ends it, and adds another. */
export interface Ask extends OfCourse {
  moduleIds: string[];
  askedOn: Day;
  /** The first day on which it is no longer asked. */
  endedOn?: Day | null;
  /** Before any absence or extension is allowed for. */
  dueOn: Day;
  /** The assignment's number of days. */
  days: number;
  /** For a follow-up, which earlier passes do not satisfy. */
  needsFreshPass?: boolean;
}

/** It counts from its own date, even if it was recorded later. Leave out any that was withdrawn. */
export interface Completion extends OfCourse {
  moduleIds: string[];
  completedOn: Day;
  how: 'passed' | 'recorded';
}

export interface Absence extends Entered {
  from: Day;
  /** The last day away. */
  until: Day | null;
  /** The day on which it was ended by hand or replaced. */
  endedOn?: Day | null;
}

/** An interval, or one date a year such as 04-01. */
export type Renewal = ResetInterval | { yearlyOn: string };

/**
 * One person's record. Within a list, facts of the same day are in the order in which they happened, and
 * the latest interval, extension or exemption for a course replaces the one before.
 */
export interface Facts {
  asks: Ask[];
  completions: Completion[];
  absences?: Absence[];
  renewals?: (Entered & OfCourse & { renewal: Renewal })[];
  /** The person was told that they have until this day, whatever their interval. */
  notices?: (Entered & OfCourse & { validUntil: Day })[];
  /** Made by hand, after this many of the course's completions. */
  resets?: (Entered & OfCourse & { completionsBefore: number })[];
  extensions?: (Entered & OfCourse & { dueOn: Day })[];
  /** `until` is its last day, so one in the past withdraws the exemption. */
  exemptions?: (Entered & OfCourse & { until: Day | null })[];
}

/** The facts about one course that had been entered by a day, oldest first. */
export const knownBy = <Fact extends Entered & OfCourse>(
  facts: Fact[] | undefined,
  courseId: string,
  day: Day,
): Fact[] =>
  (facts ?? [])
    .filter((fact) => fact.courseId === courseId && fact.enteredOn <= day)
    .sort((a, b) => a.enteredOn.localeCompare(b.enteredOn));

export const later = (a: Day, b: Day): Day => (a > b ? a : b);
export const earlier = (a: Day, b: Day): Day => (a < b ? a : b);
