import { courseProgress, type ModuleRecord } from './progress';
import type { CourseProgress } from './view/progress-view';

/** Progress from the records that a browser holds. The latest module comes last in `work`. */
export function unsavedProgress(
  course: Parameters<typeof courseProgress>[0],
  work: ModuleRecord[],
): CourseProgress {
  const modules = work.filter(({ moduleId }) => course.modules.some(({ id }) => id === moduleId));
  const times = modules.flatMap(({ completedAt }) => completedAt ?? []).sort();
  return courseProgress(course, {
    cycle: 1,
    completedAt: times[course.modules.length - 1] ?? null,
    lastModuleId: modules.at(-1)?.moduleId ?? null,
    modules,
  });
}
