import { z } from 'zod';
import type { Sheet } from '../../platform/exports/csv';
import { members } from '../../people/members/tables';
import { FIELDS } from './headings';
import { actionOf, changesIn, seatShortage, type Plan } from './plan';
import { isHeldBack, type Row } from './row';
import { EDITABLE } from './batch-shape';

const ACTIONS = ['add', 'change', 'none', 'skip', 'fault'] as const;
const text = z.string().nullable();
const person = z.object({ name: z.string(), email: text, staffNumber: text });

export const previewSchema = z
  .object({
    id: z
      .string()
      .optional()
      .meta({ description: 'Given once it has been applied, unless it changed nothing.' }),
    file: z.object({
      format: z.enum(['csv', 'xlsx']),
      encoding: z.string().optional(),
      sheet: z.string().optional(),
      sheets: z.array(z.string()).optional(),
      headingLine: z.int().nullable(),
    }),
    columns: z.array(
      z.object({ heading: z.string(), field: z.enum(FIELDS).nullable(), sample: z.string() }),
    ),
    rows: z
      .array(
        z.object({
          line: z.int(),
          firstName: z.string(),
          lastName: z.string(),
          email: text,
          role: z.enum(members.role.enumValues),
          department: text,
          staffNumber: text,
          manager: text.meta({ description: "The manager's name." }),
          action: z.enum(ACTIONS).exclude(['fault']),
          changes: z.array(z.enum(EDITABLE)),
          note: z.string().optional(),
        }),
      )
      .meta({ description: 'Every row that is not faulty, as the import leaves that person.' }),
    problems: z.array(
      z.object({
        line: z.int().meta({ description: '0 for the file as a whole.' }),
        message: z.string(),
      }),
    ),
    conflicts: z
      .array(
        z.object({
          line: z.int(),
          row: person,
          member: person.extend({ id: z.string() }),
          isConfirmed: z.boolean(),
        }),
      )
      .meta({
        description:
          "Rows that have a member's staff number, address or id, but seem to be someone else. Each is a problem until `samePerson` confirms it.",
      }),
    notes: z.array(z.string()),
    missing: z.array(z.object({ id: z.string(), name: z.string(), email: text })).meta({
      description:
        'Current members, admins aside, who are not in the file or whom it marks as leavers.',
    }),
    counts: z.object({
      add: z.int(),
      change: z.int(),
      none: z.int(),
      skip: z.int(),
      fault: z.int(),
      heldBack: z.int().meta({ description: 'The faults that are unconfirmed conflicts.' }),
      missing: z.int(),
    }),
    seats: z.object({ used: z.int(), needed: z.int(), bought: z.int() }),
    isApplied: z.boolean(),
  })
  .meta({ id: 'MemberImport' });
type Preview = z.infer<typeof previewSchema>;

function viewConflict(line: number, { claim, member, isConfirmed }: NonNullable<Row['conflict']>) {
  const { id, name, email, staffNumber } = member;
  const row = {
    name: claim.name,
    email: claim.email || null,
    staffNumber: claim.staffNumber || null,
  };
  return { line, row, member: { id, name, email, staffNumber }, isConfirmed };
}

/** `most` caps each list, and the rows of each action. The counts are always whole. */
export function viewPlan(plan: Plan, isApplied: boolean, most = Infinity): Preview {
  const {
    grid: { format, encoding, sheet, sheets },
    layout,
    directory,
    missing,
    seats,
  } = plan;
  const names = new Map(plan.rows.map(({ after }) => [after.id, after.name]));
  const counts = {
    add: 0,
    change: 0,
    none: 0,
    skip: 0,
    fault: 0,
    heldBack: 0,
    missing: missing.length,
  };
  const conflicts: Preview['conflicts'] = [];
  const rows: Preview['rows'] = [];
  const problems = [...layout.questions, ...[seatShortage(plan) ?? []].flat()].map((message) => ({
    line: 0,
    message,
  }));
  for (const row of plan.rows) {
    const action = actionOf(row);
    const { line, firstName, lastName, note, conflict } = row;
    if (conflict && conflicts.length < most) conflicts.push(viewConflict(line, conflict));
    counts[action] += 1;
    if (isHeldBack(row)) counts.heldBack += 1;
    // Held-back rows are capped apart, so that they cannot crowd out the other faults.
    const place = isHeldBack(row)
      ? counts.heldBack
      : counts[action] - (action === 'fault' ? counts.heldBack : 0);
    if (place > most) continue;
    const { email, role, department, staffNumber, managerId } = row.after;
    const manager =
      (managerId && (names.get(managerId) ?? directory.byId.get(managerId)?.name)) ?? null;
    if (action === 'fault') problems.push({ line, message: row.problems.join(' ') });
    else
      rows.push({
        line,
        firstName,
        lastName,
        email,
        role,
        department,
        staffNumber,
        manager,
        action,
        changes: changesIn(row),
        note,
      });
  }
  return {
    file: { format, encoding, sheet, sheets, headingLine: layout.headingLine },
    ...{ columns: layout.columns, notes: layout.notes, rows, problems, conflicts },
    ...{ counts, seats, isApplied },
    missing: missing.slice(0, most).map(({ id, name, email }) => ({ id, name, email })),
  };
}

/** The faulty rows as they came, ready to correct and import. The two columns added are ignored then. */
export function faultsSheet({ layout: { columns, people }, rows }: Plan): Sheet {
  // A row at a time, since a small workbook can repeat long cells in every row.
  function* pages() {
    for (const [index, { line, problems }] of rows.entries())
      if (problems.length > 0) yield [[line, problems.join(' '), ...(people[index]?.cells ?? [])]];
  }
  return {
    headings: ['Line', 'Problem', ...columns.map(({ heading, field }) => heading || (field ?? ''))],
    pages: pages(),
  };
}
