import { forEachYielding } from '../../platform/threads/yielding';
import type { Layout } from './columns';
import { dateOrderOf, readDate } from './dates';
import type { ChosenOrder } from './remembered';

/** Settles which way a file writes its dates. The organisation is asked only where it holds both kinds. */
export async function settleDates(
  { columns, people, questions, remarks, toRemember }: Layout,
  asked: { chosen?: ChosenOrder; remembered?: ChosenOrder; isFrom1904?: boolean },
) {
  const { chosen, remembered, isFrom1904 } = asked;
  const places = columns.flatMap(({ field }, at) =>
    field === 'startsOn' || field === 'endsOn' ? at : [],
  );
  const dates = new Set<string>();
  await forEachYielding(places.length > 0 ? people : [], ({ cells }) => {
    for (const at of places) dates.add(cells[at] ?? '');
  });
  const found = dateOrderOf(dates);
  const isMixed = found === 'both';
  const order = chosen ?? (isMixed ? remembered : found);
  if (!order) {
    questions.push(
      'Some dates are day first, and some month first. Choose how to read 03/04/2027.',
    );
  } else if (isMixed || order === 'month-first') {
    const read = `03/04/2027 is read as ${order === 'day-first' ? '3 April' : '4 March'}.`;
    const message = isMixed
      ? `Some dates are day first, and some month first. ${read}`
      : `Dates are month first: ${read}`;
    remarks.push({ level: isMixed ? 'doubt' : 'note', message });
  }
  if (isMixed && chosen && chosen !== remembered)
    toRemember.push({ kind: 'dates', key: '', label: null, meaning: chosen });
  return {
    order,
    isMixed,
    dayIn: (cell: string) =>
      readDate(cell, 'both', isFrom1904) ?? readDate(cell, order ?? 'both', isFrom1904),
  };
}
