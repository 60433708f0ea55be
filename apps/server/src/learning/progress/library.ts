import {
  viewCatalogue,
  viewModule,
  type Attempt,
  type Catalogue,
  type Context,
  type Course,
} from '@cybershield/core';
import { inArray } from 'drizzle-orm';
import type { Database } from '../../platform/db/database';
import { ApiError } from '../../platform/http/api-error';
import type { Library, ModuleEntry } from '../../platform/library';
import { moduleVersions } from './tables';

const ids = (list: { id: string }[]) => list.map(({ id }) => id).join(', ');

/** The courses on offer. Opening it stores each module's version, for attempts to refer to. */
export async function openLibrary(
  { orm, write }: Database,
  catalogue: Catalogue,
  now: number,
): Promise<Library> {
  const { courses, illustrations } = catalogue;
  const entries = courses.flatMap((course) =>
    course.modules.map((module) => ({ course, module, view: viewModule(module, illustrations) })),
  );
  const versions = new Map(entries.map(({ module }) => [module.version, module]));
  await write(
    entries.map(({ course, module }) => {
      const row = { version: module.version, courseId: course.id, moduleId: module.id };
      return orm
        .insert(moduleVersions)
        .values({ ...row, content: module, createdAt: now })
        .onConflictDoNothing();
    }),
  );

  function requireCourse(courseId: string): Course {
    const course = courses.find(({ id }) => id === courseId);
    if (course) return course;
    const message = `There is no course "${courseId}". The courses are: ${ids(courses)}.`;
    throw new ApiError('COURSE_NOT_FOUND', message);
  }

  function requireModule(place: { courseId: string; moduleId: string }): ModuleEntry {
    const course = requireCourse(place.courseId);
    const entry = entries.find(
      (each) => each.course === course && each.module.id === place.moduleId,
    );
    if (entry) return entry;
    const message = `This course has no module "${place.moduleId}". It has: ${ids(course.modules)}.`;
    throw new ApiError('MODULE_NOT_FOUND', message);
  }

  async function versionsFor(attempts: Pick<Attempt, 'version'>[]): Promise<Context['moduleAt']> {
    const missing = attempts.map(({ version }) => version).filter((each) => !versions.has(each));
    if (missing.length > 0) {
      const rows = orm
        .select()
        .from(moduleVersions)
        .where(inArray(moduleVersions.version, missing));
      for (const { version, content } of await rows) versions.set(version, content);
    }
    return (version) => {
      const module = versions.get(version);
      if (!module) throw new Error(`Module version ${version} is not in the database.`);
      return module;
    };
  }

  return { courses, view: viewCatalogue(catalogue), requireCourse, requireModule, versionsFor };
}
