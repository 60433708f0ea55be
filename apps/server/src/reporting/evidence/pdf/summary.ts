import { countOf } from '@cybershield/core';
import { noOutcomes, OUTCOMES, type Outcomes } from '../figures';
import type { Pack } from '../sheet';
import { openPaper } from './open-paper';

const MOST_GROUPS = 100;

const LIMITS = [
  'This pack records what was assigned and what was passed. It is not a statement of compliance with any law or standard, and it does not show how anyone behaves at work.',
  'It covers only people who are members here. Leavers and earlier cycles are included, but anyone who was deleted is not. Names and departments are as they stand today.',
  'Quizzes are marked by the server, are not invigilated and can be retaken. Who was learning rests on their sign-in here, on your own site or in your LMS. A SCORM package cannot prove who someone is, so modules.csv marks each pass that came from one.',
  'A sign-in card could be used by whoever printed it, until its owner chose a PIN. modules.csv marks each pass that came by card, and the audit trail says who printed each card.',
  'An admin can move a due date. A new date counts from the day on which it was entered, and the audit trail lists each change.',
];

const COLUMNS = OUTCOMES.filter((each) => each !== 'Away');

const total = (counts: Outcomes) => COLUMNS.reduce((sum, each) => sum + counts[each], 0);

/** The largest groups by name, then any others together, then all. */
function rowsOf(groups: Map<string, Outcomes>) {
  const sorted = [...groups].sort(([, a], [, b]) => total(b) - total(a));
  const sum = (list: typeof sorted) =>
    list.reduce(
      (all, [, counts]) =>
        Object.fromEntries(OUTCOMES.map((each) => [each, all[each] + counts[each]])) as Outcomes,
      noOutcomes(),
    );
  const shown = sorted.slice(0, MOST_GROUPS).sort(([a], [b]) => a.localeCompare(b));
  if (sorted.length > MOST_GROUPS) shown.push(['Others', sum(sorted.slice(MOST_GROUPS))]);
  if (sorted.length > 1) shown.push(['All', sum(sorted)]);
  return shown.map(([label, counts]) => [
    label,
    total(counts),
    ...COLUMNS.map((each) => counts[each]),
  ]);
}

export async function renderSummary(pack: Pack, hasPdfs: boolean): Promise<Uint8Array> {
  const {
    byTraining,
    byDepartment,
    assigned,
    trained,
    leavers,
    passes,
    scormPasses,
    cardPasses,
    certificates,
  } = pack.figures;
  const paper = await openPaper(pack, 'Security awareness training record', [
    ...byDepartment.keys(),
  ]);

  paper.heading('In this period');
  paper.table(
    ['What happened', 'Number'],
    [
      ['People with training assigned', assigned.size],
      ['People who passed at least one module', trained.size],
      ['Of those, people who have since left', leavers.size],
      ['Modules passed', passes],
      ...(scormPasses > 0 ? [['Of those, passed in a SCORM package', scormPasses]] : []),
      ...(cardPasses > 0 ? [['Of those, passed with a sign-in card', cardPasses]] : []),
      ...[...certificates].sort().map(([title, count]) => [`Certificates issued: ${title}`, count]),
    ],
  );

  paper.heading('Assigned training');
  if (assigned.size === 0)
    paper.paragraph('Nothing was assigned, so nothing can be shown as on time or overdue.');
  else {
    paper.paragraph(
      'Each assignment that was in force at any time in the period is counted once for each person and cycle, as it stood at the end of the period or when it ended. It may have been completed before the period began.',
    );
    paper.table(['Training', 'Assigned', ...COLUMNS], rowsOf(byTraining));
    const away = [...byTraining.values()].reduce((sum, counts) => sum + counts.Away, 0);
    if (away > 0) {
      paper.paragraph(
        `Counted apart, and not in these tables: ${countOf(away, 'unfinished assignment')} of people who were away. What falls due then is due after their return. Time away counts from the day on which it was entered.`,
      );
    }
    paper.heading('By department', 13);
    paper.table(['Department', 'Assigned', ...COLUMNS], rowsOf(byDepartment));
  }

  paper.heading('What this pack does and does not show');
  for (const limit of LIMITS) paper.paragraph(limit);

  paper.heading('Files in this pack');
  const files = [
    'assignments.csv: each assignment counted above, with its dates and outcome.',
    'modules.csv: each module passed, with its score and the version that was taught.',
    'certificates.csv: each certificate issued, with the address at which anyone can verify it.',
    ...(hasPdfs ? ['The certificates folder: each of those certificates as a PDF.'] : []),
    'syllabus.pdf: what each of those versions covered.',
  ];
  for (const file of files) paper.paragraph(file, {}, 2);
  return paper.finish();
}
