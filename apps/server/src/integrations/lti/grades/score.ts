import type { Course, LaunchTarget } from '@cybershield/core';
import type { CourseRecord } from '../../../learning/progress/read-progress';

export const FULL_MARKS = 100;

const recordOf = (records: CourseRecord[], courseId: string | null) =>
  records.find(({ summary }) => summary.courseId === courseId);

const moduleIn = (records: CourseRecord[], { courseId, moduleId }: LaunchTarget) =>
  recordOf(records, courseId)?.modules.find((each) => each.moduleId === moduleId);

const coursesIn = (courses: Course[], { courseId }: LaunchTarget) =>
  courses.filter(({ id }) => id === (courseId ?? id));

/** When these records completed an activity, or null if they have not. */
export function completionOf(courses: Course[], target: LaunchTarget, records: CourseRecord[]) {
  if (target.moduleId) return moduleIn(records, target)?.completedAt ?? null;
  const times = coursesIn(courses, target).map(
    ({ id }) => recordOf(records, id)?.summary.completedAt ?? null,
  );
  return times.length > 0 && times.every((time) => time !== null) ? Math.max(...times) : null;
}

/** How much of an activity is done, for the class view. It is 100 only when complete. */
export function percentOf(
  courses: Course[],
  target: LaunchTarget,
  records: CourseRecord[],
): number {
  if (completionOf(courses, target, records) !== null) return 100;
  if (target.moduleId) return Math.min(moduleIn(records, target)?.percent ?? 0, 99);
  let [done, total] = [0, 0];
  for (const { id, modules } of coursesIn(courses, target)) {
    const summary = recordOf(records, id)?.summary;
    total += modules.length;
    done += summary?.completedAt
      ? modules.length
      : Math.min(summary?.completedModules ?? 0, modules.length - 1);
  }
  return total === 0 ? 0 : Math.round((done * 100) / total);
}
