import type { CourseProgress, ModuleProgress } from './view/progress-view';

export type ModuleRecord = Omit<ModuleProgress, 'status'>;

export interface CourseRecord extends Pick<
  CourseProgress,
  'cycle' | 'completedAt' | 'lastModuleId'
> {
  modules: ModuleRecord[];
}

function moduleProgress(moduleId: string, record: ModuleRecord | undefined): ModuleProgress {
  const { percent = 0, bestScore = null, completedAt = null } = record ?? {};
  const started = percent > 0 ? 'in-progress' : 'not-started';
  return { moduleId, status: completedAt ? 'completed' : started, percent, bestScore, completedAt };
}

/** A learner's progress in a course. It stays completed even if the course later gains a module. */
export function courseProgress(
  course: { id: string; modules: { id: string }[] },
  record: CourseRecord = { cycle: 1, completedAt: null, lastModuleId: null, modules: [] },
): CourseProgress {
  const modules = course.modules.map(({ id }) =>
    moduleProgress(
      id,
      record.modules.find(({ moduleId }) => moduleId === id),
    ),
  );
  const completedModules = modules.filter(({ completedAt }) => completedAt).length;
  const completed = record.completedAt !== null || completedModules === modules.length;
  const hasDoneAStep = modules.some(({ status }) => status !== 'not-started');
  const started = hasDoneAStep ? 'in-progress' : 'not-started';
  return {
    courseId: course.id,
    cycle: record.cycle,
    status: completed ? 'completed' : started,
    completedModules,
    totalModules: modules.length,
    percent: completed ? 100 : Math.round((completedModules * 100) / modules.length),
    completedAt: record.completedAt,
    lastModuleId: record.lastModuleId,
    modules,
  };
}
