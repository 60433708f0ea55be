import { z } from 'zod';
import { countByAssignment, countByManager } from '../../programme/assignments/count';
import { countsSchema, sumOf, type Counts } from '../../programme/assignments/status';
import { trainingOf } from '../../programme/assignments/view';
import type { Deps } from '../../platform/deps';
import { NO_DEPARTMENT, NO_MANAGER } from '../../programme/assignments/filter';
import type { ReportScope } from './scope';
import { labelKey } from '../../people/members/labels';

export const GROUPINGS = ['department', 'manager', 'course'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export const breakdownSchema = z
  .object({
    totals: countsSchema,
    groups: z
      .array(
        z.object({
          key: z.string().meta({
            description: 'The `department`, `managerId` or `courseId` that filters for it.',
          }),
          label: z.string(),
          counts: countsSchema,
        }),
      )
      .meta({ description: 'The furthest behind first.' }),
  })
  .meta({ id: 'Breakdown' });

type Breakdown = z.infer<typeof breakdownSchema>;

const unfinished = ({ assigned, onTime, late }: Counts) => assigned - onTime - late;
const alphabet = new Intl.Collator('en-GB');

async function readGroups(deps: Deps, { which, brand }: ReportScope, by: Grouping) {
  if (by === 'manager') {
    const teams = await countByManager(deps, which);
    return teams.map(({ id, name, counts }) => ({
      key: id ?? NO_MANAGER,
      label: name ?? 'No manager',
      counts,
    }));
  }
  const groups = new Map<string, Breakdown['groups'][number]>();
  for (const part of await countByAssignment(deps, which)) {
    const { department, courseId } = part;
    const [key, label] =
      by === 'course'
        ? [courseId, trainingOf(deps, { courseId, moduleIds: null }, brand).title]
        : [department ?? NO_DEPARTMENT, department ?? 'No department'];
    const folded = labelKey(key);
    const earlier = groups.get(folded);
    groups.set(folded, {
      key,
      label,
      ...earlier,
      counts: sumOf(earlier ? [earlier, part] : [part]),
    });
  }
  return [...groups.values()];
}

export async function readBreakdown(
  deps: Deps,
  scope: ReportScope,
  by: Grouping,
): Promise<Breakdown> {
  const groups = await readGroups(deps, scope, by);
  groups.sort(
    (a, b) =>
      b.counts.overdue - a.counts.overdue ||
      unfinished(b.counts) - unfinished(a.counts) ||
      alphabet.compare(a.label, b.label),
  );
  return { totals: sumOf(groups), groups };
}
