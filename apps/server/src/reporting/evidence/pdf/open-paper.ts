import { join } from 'node:path';
import { DEFAULT_LOOK, printColours, productNameOf } from '@cybershield/core';
import { COLOURS } from '../../../platform/pdf/colours';
import { requireOrganisation } from '../../../people/organisations/operations';
import { dayInWords } from '../../../people/calendar/calendar';
import { inDocumentsThread } from '../../../platform/threads/documents';
import type { Pack } from '../sheet';
import type { Outline, Step } from './render';
import type { renderOutline } from './render';

const drawOutline = inDocumentsThread<typeof renderOutline>('renderOutline');

/** A document with its title block set. `texts` is whatever else in it may need another script's font. */
export async function openPaper(
  { deps, period, brand }: Pack,
  title: string,
  texts: string[] = [],
) {
  const { name } = await requireOrganisation(deps, period.organisationId);
  const product = productNameOf(brand);
  const dates = `${dayInWords(period.from)} to ${dayInWords(period.to)}`;
  const outline: Outline = {
    title: `${title}, ${dates}`,
    accent: printColours(brand?.colours.light.accent ?? DEFAULT_LOOK.accent).deep,
    names: [name, product, period.groupName, ...texts].join(),
    steps: [],
  };
  const noting =
    <Kind extends Step['kind']>(kind: Kind) =>
    (...args: Extract<Step, { kind: Kind }>['args']) =>
      void outline.steps.push({ kind, args } as Step);
  const paper = {
    ...{ heading: noting('heading'), paragraph: noting('paragraph'), table: noting('table') },
    finish: () => drawOutline(period.organisationId, outline, join(deps.assetsDir, 'fonts')),
  };
  paper.heading(title, 26);
  paper.paragraph(name, { size: 16 }, 2);
  paper.paragraph(dates, { size: 13 }, 2);
  if (period.groupName) {
    paper.paragraph(
      `Only those who were in the group “${period.groupName}” on any of these days`,
      { size: 13 },
      2,
    );
  }
  const origin = `Made on ${dayInWords(period.today)} from the records in ${product}. Dates are in the time zone ${period.timeZone}.`;
  paper.paragraph(origin, { size: 10, colour: COLOURS.muted, italic: true });
  return paper;
}
