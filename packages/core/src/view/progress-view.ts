import { z } from 'zod';
import { PROGRESS_STATUSES } from './statuses';
import { timeSchema } from './time';

const statusSchema = z.enum(PROGRESS_STATUSES);

const moduleProgressSchema = z
  .object({
    moduleId: z.string(),
    status: statusSchema,
    percent: z.int(),
    bestScore: z.int().nullable(),
    completedAt: timeSchema.nullable(),
  })
  .meta({ id: 'ModuleProgress' });
export type ModuleProgress = z.infer<typeof moduleProgressSchema>;

export const courseProgressSchema = z
  .object({
    courseId: z.string(),
    /** Starts at 1, and goes up with each reset. */
    cycle: z.int(),
    status: statusSchema,
    completedModules: z.int(),
    totalModules: z.int(),
    percent: z.int(),
    completedAt: timeSchema.nullable(),
    lastModuleId: z.string().nullable(),
    modules: z.array(moduleProgressSchema),
  })
  .meta({ id: 'CourseProgress' });
export type CourseProgress = z.infer<typeof courseProgressSchema>;

const dueSchema = z
  .object({
    courseId: z.string(),
    moduleIds: z.array(z.string()).nullable().meta({ description: 'Null for the whole course.' }),
    dueOn: z.iso.date().meta({ description: "The last day, on the organisation's calendar." }),
    isOverdue: z.boolean(),
    isAway: z.boolean().optional().meta({
      description:
        'True while the learner is away. Nothing is then overdue, and `dueOn` may yet move.',
    }),
  })
  .meta({ id: 'Due' });
export type Due = z.infer<typeof dueSchema>;

export const progressSchema = z
  .object({
    courses: z.array(courseProgressSchema),
    due: z
      .array(dueSchema)
      .optional()
      .meta({ description: 'What is assigned and unfinished, soonest first.' }),
    hasRefresher: z.boolean().optional().meta({ description: 'Whether a refresher is waiting.' }),
    name: z.string().optional().meta({ description: "The learner's name, unless `needsName`." }),
    needsName: z
      .boolean()
      .optional()
      .meta({ description: 'True while the learner must give a name before starting a quiz.' }),
  })
  .meta({ id: 'Progress' });
export type Progress = z.infer<typeof progressSchema>;
