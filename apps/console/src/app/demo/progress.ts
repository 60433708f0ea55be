import { DEMO_COURSE_ID, unsavedProgress, type CourseView } from '@cybershield/core';
import type { PreviewWork } from '@cybershield/player';
import { z } from 'zod';
import { recall } from './store';

const percentSchema = z.int().min(0).max(100);

const progressSchema = z.object({
  moduleId: z.string(),
  saved: z.string(),
  percent: percentSchema,
  bestScore: percentSchema.nullable(),
  completedAt: z.iso.datetime().nullable(),
});

/** The modules opened in this browser, the latest last. Whatever is unreadable is left out. */
export function readProgress(): PreviewWork[] {
  try {
    const entries = z.array(z.unknown()).parse(JSON.parse(recall('progress') ?? '[]'));
    return entries.flatMap((entry) => progressSchema.safeParse(entry).data ?? []);
  } catch {
    return [];
  }
}

export const progressIn = (course: CourseView) =>
  unsavedProgress(course, course.id === DEMO_COURSE_ID ? readProgress() : []);
