import type { CatalogueView, CourseView } from '@cybershield/core';
import type { Advice } from '../errors/faults';
import { notFound, toProblem, type Problem } from '../errors/problem';
import { invalidAttribute } from '../frame/check-props';

export type ModuleSummary = CourseView['modules'][number];

/** What a component is about. It has a course whenever it has a module. */
export interface Subject {
  courses: CourseView[];
  course?: CourseView;
  module?: ModuleSummary;
}

export interface Wanted {
  course?: string;
  module?: string;
  /** The attribute that the component cannot do without. A module also names its course. */
  needs?: 'course' | 'module';
}

/** Finds what the attributes name, or says which is wrong and what it could be. */
export function findSubject(
  { courses }: CatalogueView,
  wanted: Wanted,
): Subject | (Omit<Problem, 'learner'> & Partial<Advice>) {
  const named = courses.find(({ id }) => id === wanted.course);
  if (wanted.course && !named) return toProblem(notFound('course', wanted.course, courses));

  const modules = (named ? [named] : courses).flatMap((each) => each.modules);
  const module = modules.find(({ id }) => id === wanted.module);
  if (wanted.module && !module) {
    const problem = toProblem(notFound('module', wanted.module, modules));
    return { ...problem, learner: 'errorModuleNotFound' };
  }

  const course = named ?? courses.find((each) => module && each.modules.includes(module));
  if (!wanted.needs || { course, module }[wanted.needs]) return { courses, course, module };
  const ids = { course: courses, module: modules }[wanted.needs].map(({ id }) => id);
  const missing = invalidAttribute(wanted.needs, undefined, `one of: ${ids.join(', ')}`);
  return { ...toProblem(missing), ...missing };
}
