import { labelKey } from '../../people/members/labels';

export const OUTCOMES = [
  'Completed on time',
  'Completed late',
  'Overdue',
  'Not yet due',
  'Away',
  'Ended before it was due',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Outcomes = Record<Outcome, number>;

export const noOutcomes = () => Object.fromEntries(OUTCOMES.map((each) => [each, 0])) as Outcomes;

/** Counted from the very rows that go into a pack, so that its summary and its records cannot differ. */
export const noFigures = () => ({
  byTraining: new Map<string, Outcomes>(),
  byDepartment: new Map<string, Outcomes>(),
  /** The spelling that stands for each department's key. */
  departments: new Map<string, string>(),
  assigned: new Set<string>(),
  /** Those who passed a module, and those of them who have since left. */
  trained: new Set<string>(),
  leavers: new Set<string>(),
  passes: 0,
  scormPasses: 0,
  cardPasses: 0,
  certificates: new Map<string, number>(),
  /** By the version of a module: its passes, and the first and last of them. */
  versions: new Map<string, { passes: number; first: number; last: number }>(),
});
export type Figures = ReturnType<typeof noFigures>;

/** The first spelling met of a member's department. */
export function departmentOf({ departments }: Figures, department: string | null): string {
  if (department === null) return 'No department';
  const key = labelKey(department);
  if (!departments.has(key)) departments.set(key, department);
  return departments.get(key) ?? department;
}

export function countOutcome(groups: Map<string, Outcomes>, label: string, outcome: Outcome): void {
  const counts = groups.get(label) ?? noOutcomes();
  counts[outcome] += 1;
  groups.set(label, counts);
}
