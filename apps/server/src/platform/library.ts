import type {
  Attempt,
  CatalogueView,
  Context,
  Course,
  Module,
  ModuleView,
} from '@cybershield/core';

export interface ModuleEntry {
  course: Course;
  module: Module;
  view: ModuleView;
}

/** The courses on offer, which any domain may read. `learning` opens it. */
export interface Library {
  courses: Course[];
  view: CatalogueView;
  requireCourse: (courseId: string) => Course;
  requireModule: (place: { courseId: string; moduleId: string }) => ModuleEntry;
  /** Loads whichever earlier versions these attempts began on, for the engine to mark them by. */
  versionsFor: (attempts: Pick<Attempt, 'version'>[]) => Promise<Context['moduleAt']>;
}
