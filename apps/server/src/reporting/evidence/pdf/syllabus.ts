import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { passMark, quizOf } from '@cybershield/core';
import { inArray } from 'drizzle-orm';
import { trainingOf } from '../../../programme/assignments/view';
import { COLOURS } from '../../../platform/pdf/colours';
import { moduleVersions } from '../../../learning/progress/tables';
import { dayInWords, dayOf } from '../../../people/calendar/calendar';
import { versionLabel } from '../modules-sheet';
import type { Pack } from '../sheet';
import { openPaper } from './open-paper';

const SMALL = { size: 10, colour: COLOURS.muted };

/** Each version of a module that someone passed in the period, as it stood then. */
export async function renderSyllabus(pack: Pack): Promise<Uint8Array> {
  const { deps, period, brand, figures } = pack;
  const paper = await openPaper(pack, 'Syllabus as taught');
  const taught = await deps.database.orm
    .select()
    .from(moduleVersions)
    .where(inArray(moduleVersions.version, [...figures.versions.keys()]));
  if (taught.length === 0) paper.paragraph('Nobody passed a module in this period.');
  const places = deps.library.courses.flatMap((course) =>
    course.modules.map(({ id }) => `${course.id}/${id}`),
  );
  const placeOf = ({ courseId, moduleId }: (typeof taught)[number]) =>
    places.indexOf(`${courseId}/${moduleId}`);
  const day = (time: number) => dayInWords(dayOf(time, period.timeZone));

  let lastCourse;
  for (const { courseId, version, content: module } of taught.sort(
    (a, b) => placeOf(a) - placeOf(b) || a.createdAt - b.createdAt,
  )) {
    if (courseId !== lastCourse)
      paper.heading(trainingOf(deps, { courseId, moduleIds: null }, brand).title, 18);
    lastCourse = courseId;
    const { passes = 0, first = 0, last = 0 } = figures.versions.get(version) ?? {};
    const when =
      day(first) === day(last) ? `on ${day(first)}` : `from ${day(first)} to ${day(last)}`;
    const { ask, questions } = quizOf(module);
    paper.heading(module.title, 13.5);
    paper.paragraph(
      `Version ${versionLabel(version)}. Passed ${passes === 1 ? 'once' : `${passes} times`} ${when}.`,
      { ...SMALL, italic: true },
      3,
    );
    paper.paragraph(module.description, {}, 3);
    paper.paragraph(
      `Steps: ${module.steps
        .slice(0, -1)
        .map(({ title }) => title)
        .join(' · ')}`,
      {},
      3,
    );
    paper.paragraph(
      `Quiz: ${ask} questions drawn from ${questions.length}, with ${passMark(ask)} needed to pass.`,
      {},
      3,
    );
    paper.paragraph(`Sources: ${module.sources.map(({ title }) => title).join('; ')}.`, SMALL);
    await yieldToRequests();
  }
  return paper.finish();
}
