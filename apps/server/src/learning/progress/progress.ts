import {
  courseProgress,
  isoTime,
  viewState,
  type Course,
  type CourseProgress,
  type Progress,
} from '@cybershield/core';
import type { LearnerActor } from '../../people/access/actor';
import type { Deps } from '../../platform/deps';
import type { ModuleEntry } from '../../platform/library';
import { readCourses, readModuleRecord, type CourseRecord } from './read-progress';

export function progressIn(course: Course, record: CourseRecord | undefined): CourseProgress {
  return courseProgress(
    course,
    record && {
      cycle: record.summary.cycle,
      completedAt: isoTime(record.summary.completedAt),
      lastModuleId: record.summary.lastModuleId,
      modules: record.modules.map((each) => ({ ...each, completedAt: isoTime(each.completedAt) })),
    },
  );
}

export async function readProgress(
  { database, library }: Deps,
  memberId: string,
): Promise<Progress> {
  const all = await readCourses(database, memberId);
  const recordOf = ({ id }: Course) => all.find(({ summary }) => summary.courseId === id);
  return { courses: library.courses.map((course) => progressIn(course, recordOf(course))) };
}

export async function readModuleState(
  { database, library }: Deps,
  learner: LearnerActor,
  { course, module }: ModuleEntry,
) {
  const key = { memberId: learner.id, courseId: course.id, moduleId: module.id, attemptId: null };
  const record = await readModuleRecord(database, learner.organisationId, key);
  const moduleAt = await library.versionsFor(record.state.attempts);
  return { state: viewState(module, record.state, moduleAt), course: progressIn(course, record) };
}
