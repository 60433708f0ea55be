import { forEachYielding } from '../../platform/threads/yielding';
import { staffKey } from './cells';
import { nameKey } from './compare-names';
import { isHeldBack, remark, type Row } from './row-shape';

const isSecondPost = ({ claim: first }: Row, { claim }: Row) =>
  claim.staffNumber !== '' &&
  staffKey(claim.staffNumber) === staffKey(first.staffNumber) &&
  claim.email === first.email &&
  nameKey(claim.name) === nameKey(first.name);

function keepFirst(first: Row, row: Row): void {
  // They stay for as long as either post lasts.
  if (
    first.statesEnd &&
    (!row.statesEnd || (row.after.endsOn ?? '') > (first.after.endsOn ?? ''))
  ) {
    first.after.endsOn = row.statesEnd ? row.after.endsOn : null;
    first.statesEnd = row.statesEnd;
  }
  row.isSkipped = true;
  row.isAdmin = false;
  row.before = undefined;
  row.after = first.after;
  row.remarks = [];
  remark(
    row,
    'note',
    `The same person as line ${first.line}, with a second post. The first is kept.`,
  );
}

/** Finds the rows that repeat a person, an address or a staff number. */
export function reportRepeats(rows: Row[]): Promise<void> {
  const firstRows = new Map<string, Row>();
  return forEachYielding(rows, (row) => {
    const { before, after } = row;
    // HR lists keep a rehired person's old row, and a post that has ended.
    if (row.hasLeft || isHeldBack(row) || (row.isSkipped && !before)) return;
    const keys = {
      person: before?.id,
      'email address': after.email !== before?.email && after.email,
      'staff number':
        after.staffNumber !== before?.staffNumber &&
        after.staffNumber &&
        staffKey(after.staffNumber),
    };
    for (const [what, value] of Object.entries(keys)) {
      if (!value || row.isRepeat) continue;
      const first = firstRows.get(`${what} ${value}`);
      if (!first) firstRows.set(`${what} ${value}`, row);
      else {
        row.isRepeat = true;
        if (isSecondPost(first, row)) keepFirst(first, row);
        else remark(row, 'fault', `Line ${first.line} has the same ${what}. Keep one of them.`);
      }
    }
  });
}
