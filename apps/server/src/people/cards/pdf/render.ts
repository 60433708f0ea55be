import { jsPDF } from 'jspdf';
import { COLOURS } from '../../../platform/pdf/colours';
import { loadFonts } from '../../../platform/pdf/fonts';
import { TextLayer } from '../../../platform/pdf/text-layer';
import { cardPainter, type PrintedSheet } from './card';
import { CARD, CARDS_PER_PAGE, cornerOf, GRID } from './layout';

const MARK = { gap: 4, length: 14 };
const GUIDE = '#cfd5e0';

/** Marks in the margin for a guillotine, and a faint outline of each card for scissors. */
function drawCutMarks(doc: jsPDF, count: number): void {
  const rows = Math.ceil(count / GRID.columns);
  const [right, bottom] = [GRID.left + GRID.columns * CARD.width, GRID.top + rows * CARD.height];
  const [near, far] = [MARK.gap, MARK.gap + MARK.length];
  doc.setLineWidth(0.3).setDrawColor(GUIDE);
  for (let index = 0; index < count; index++) {
    const { x, y } = cornerOf(index);
    doc.rect(x, y, CARD.width, CARD.height);
  }
  doc.setLineWidth(0.5).setDrawColor(COLOURS.ink);
  for (let column = 0; column <= GRID.columns; column++) {
    const x = GRID.left + column * CARD.width;
    doc.line(x, GRID.top - far, x, GRID.top - near).line(x, bottom + near, x, bottom + far);
  }
  for (let row = 0; row <= rows; row++) {
    const y = GRID.top + row * CARD.height;
    doc.line(GRID.left - far, y, GRID.left - near, y).line(right + near, y, right + far, y);
  }
}

/** Sign-in cards on A4 pages. `fontsDir` is the server's `fonts` folder. */
export async function renderCards(sheet: PrintedSheet, fontsDir: string): Promise<Uint8Array> {
  const { organisationName, productName, cards } = sheet;
  const texts = cards.flatMap(({ name, staffNumber, department }) => [
    name,
    staffNumber,
    department,
  ]);
  const fonts = await loadFonts(fontsDir, [organisationName, ...texts].join());
  const doc = new jsPDF({
    format: 'a4',
    unit: 'pt',
    compress: true,
    floatPrecision: 2,
    putOnlyUsedFonts: true,
  });
  doc.setProperties({ title: `Sign-in cards: ${organisationName}`, author: productName });
  doc.setLanguage('en-GB');
  doc.viewerPreferences({ DisplayDocTitle: true, PrintScaling: 'None' });

  const drawCard = cardPainter(doc, sheet, fonts);
  for (let first = 0; first < cards.length; first += CARDS_PER_PAGE) {
    if (first > 0) doc.addPage();
    const onPage = cards.slice(first, first + CARDS_PER_PAGE);
    const text = new TextLayer(doc, fonts.roman.font);
    drawCutMarks(doc, onPage.length);
    onPage.forEach((card, index) => drawCard(text, card, cornerOf(index)));
    text.finish();
  }
  return new Uint8Array(doc.output('arraybuffer'));
}
