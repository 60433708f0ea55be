import type { Certificate } from '@cybershield/core';
import type { LearnerActor } from '../people/access/actor';
import type { MemberRef } from '../people/members/events';
import { defineEvent } from '../platform/events';
import type { CourseRecord } from './progress/read-progress';

interface InCycle {
  member: MemberRef;
  courseId: string;
  cycle: number;
}
type InModule = InCycle & { moduleId: string };
type WithCertificate = { member: MemberRef; certificate: Certificate };

// Answers cause these by the thousand. A listener should return `RowChange`s, and read nothing.
export const moduleStarted = defineEvent<InModule>('module started');
export const quizStarted = defineEvent<{ member: MemberRef; at: number }>('quiz started');
/** The first attempt at a module's quiz in a cycle, passed or not. */
export const firstAttemptFinished = defineEvent<InModule>('first attempt finished');
/** For the first time in this cycle. */
export const modulePassed = defineEvent<InModule & { score: number | null }>('module passed');
/** Comes once when a learner completes a module, a course or both, with the record to be saved. */
export const completionRecorded = defineEvent<{ learner: LearnerActor; record: CourseRecord }>(
  'completion recorded',
);

/** By a pass, or by a merge that adds up to the whole course. */
export const courseCompleted = defineEvent<InCycle>('course completed');
/** `cycle` is the one now beginning. */
export const courseReset = defineEvent<InCycle>('course reset');
export const certificateIssued = defineEvent<WithCertificate>('certificate issued');
export const certificateCorrected = defineEvent<WithCertificate>('certificate corrected');
