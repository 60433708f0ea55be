import type { Sheet } from '../../platform/exports/csv';
import { forEachYielding } from '../../platform/threads/yielding';
import { seatShortage, type Plan } from './plan';
import type { Preview } from './preview-shape';
import { actionOf, changesIn, isFaulty, isHeldBack, textOf, type Row } from './row-shape';
import { statusInName } from './status-words';
import { STATUS_FIELDS } from './statuses';

const MOST_WORDS = 100;

/** Why someone is away is often health data, so no reply gives it beside them. */
function withoutReason({ statuses, layout }: Plan, cell: string, at: number): string {
  const field = layout.columns[at]?.field ?? null;
  const marked = field === 'fullName' || field === 'manager' ? statusInName(cell) : undefined;
  if (marked?.meaning === 'away') return `${marked.name} (Away)`;
  return STATUS_FIELDS.includes(field) && statuses.isReason(cell) ? 'Away' : cell;
}

const viewWords = ({ statuses }: Plan, isApplied: boolean) =>
  [...statuses.words.values()]
    .filter(({ meaning, isChosen }) => meaning !== 'away' || (isChosen && !isApplied))
    .sort((a, b) => Number(a.meaning !== null) - Number(b.meaning !== null))
    .slice(0, MOST_WORDS);

function viewConflict({ line, claim }: Row, { member, isConfirmed }: NonNullable<Row['conflict']>) {
  const { id, name, email, staffNumber } = member;
  const row = {
    name: claim.name,
    email: claim.email || null,
    staffNumber: claim.staffNumber || null,
  };
  return { line, row, member: { id, name, email, staffNumber }, isConfirmed };
}

function viewRow(row: Row, action: Preview['rows'][number]['action'], manager: string | null) {
  const { line, firstName, lastName, groups, after } = row;
  return {
    line,
    firstName,
    lastName,
    email: after.email,
    role: after.role,
    department: after.department,
    staffNumber: after.staffNumber,
    manager,
    jobTitle: after.jobTitle,
    location: after.location,
    startsOn: after.startsOn,
    endsOn: after.endsOn,
    language: after.language,
    isAway: after.isAway,
    groups,
    action,
    changes: [...changesIn(row), ...(groups && row.before ? (['groups'] as const) : [])],
    note: textOf(row, 'note', 'doubt') || undefined,
  };
}

function doubtOf(row: Row): Preview['doubts'][number] | undefined {
  const { line, isDoubtfulPerson, isSkipped } = row;
  const message = textOf(row, 'doubt');
  if (!isDoubtfulPerson) return message ? { line, message } : undefined;
  const confirmed = `${row.claim.name.slice(0, 100)} is imported as a person. ${message}`.trim();
  return { line, message: isSkipped ? message : confirmed, isPerson: !isSkipped };
}

/** `most` caps each list, and the rows of each action. The counts are always whole. */
export async function viewPlan(plan: Plan, isApplied: boolean, most = Infinity): Promise<Preview> {
  const { grid, layout, dates, directory, missing, seats } = plan;
  const { format, encoding, sheet, sheets } = grid;
  const names = new Map<string, string>();
  await forEachYielding(
    plan.rows,
    ({ after }) => after.role === 'employee' || names.set(after.id, after.name),
  );
  const nameOf = (id: string | null) =>
    (id && (names.get(id) ?? directory.byId.get(id)?.name)) ?? null;
  const ofFile = (wanted: string) => layout.remarks.filter(({ level }) => level === wanted);
  const doubts: Preview['doubts'] = ofFile('doubt').map(({ line = 0, message, column }) => ({
    line,
    message,
    column,
  }));
  const counts = {
    ...{ add: 0, change: 0, none: 0, skip: 0, fault: 0, heldBack: 0, away: 0, withoutEmail: 0 },
    ...{ missing: missing.length, doubt: doubts.length },
  };
  const conflicts: Preview['conflicts'] = [];
  const rows: Preview['rows'] = [];
  const problems = [...layout.questions, ...[seatShortage(plan) ?? []].flat()].map((message) => ({
    line: 0,
    message,
  }));
  await forEachYielding(plan.rows, (row) => {
    const action = actionOf(row);
    const { line, conflict, after } = row;
    if (conflict && conflicts.length < most) conflicts.push(viewConflict(row, conflict));
    counts[action] += 1;
    if (isHeldBack(row)) counts.heldBack += 1;
    if (after.isAway && action !== 'fault' && !row.isSkipped) counts.away += 1;
    if (action === 'add' && !after.email) counts.withoutEmail += 1;
    const doubt = action !== 'fault' && doubtOf(row);
    if (doubt && (counts.doubt += 1) <= most) doubts.push(doubt);
    // Held-back rows are capped apart, so that they cannot crowd out the other faults.
    const place = isHeldBack(row)
      ? counts.heldBack
      : counts[action] - (action === 'fault' ? counts.heldBack : 0);
    if (place > most) return;
    if (action === 'fault') problems.push({ line, message: textOf(row, 'fault') });
    else rows.push(viewRow(row, action, nameOf(after.managerId)));
  });
  return {
    file: {
      ...{ format, encoding, sheet, sheets, headingLine: layout.headingLine },
      ...{ dateOrder: dates.order, mixesDates: dates.isMixed },
    },
    columns: layout.columns.map((each, at) => ({
      ...each,
      sample: withoutReason(plan, each.sample, at),
    })),
    statusWords: viewWords(plan, isApplied),
    notes: ofFile('note').map(({ message }) => message),
    ...{ rows, problems, doubts, conflicts, counts, seats, isApplied },
    missing: missing.slice(0, most).map(({ id, name, email }) => ({ id, name, email })),
  };
}

/** The faulty rows as they came, ready to correct and import. The two columns added are ignored then. */
export function faultsSheet(plan: Plan): Sheet {
  const { columns, people } = plan.layout;
  // A row at a time, since a small workbook can repeat long cells in every row.
  function* pages() {
    for (const [index, row] of plan.rows.entries()) {
      if (!isFaulty(row)) continue;
      const cells = people[index]?.cells.map((cell, at) => withoutReason(plan, cell, at)) ?? [];
      yield [[row.line, textOf(row, 'fault'), ...cells]];
    }
  }
  return {
    headings: ['Line', 'Problem', ...columns.map(({ heading, field }) => heading || (field ?? ''))],
    pages: pages(),
  };
}
