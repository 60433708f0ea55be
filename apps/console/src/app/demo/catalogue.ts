import type { CourseView } from '@cybershield/core';
import { api } from '../../kit/api/client';

let courses: CourseView[] | undefined;

/** The real catalogue, so that the samples have the real modules and totals. */
export async function readCourses(): Promise<CourseView[]> {
  return (courses ??= (await api.get('/api/v1/courses')).courses as CourseView[]);
}
