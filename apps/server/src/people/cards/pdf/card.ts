import { CARD_CODE_LENGTH, DEFAULT_LOOK, printColours, ukDate, type Logo } from '@cybershield/core';
import type { jsPDF } from 'jspdf';
import { COLOURS } from '../../../platform/pdf/colours';
import { fitText, heightOf, type Block, type TextStyle } from '../../../platform/pdf/fit-text';
import type { Fonts } from '../../../platform/pdf/fonts';
import { drawQrCode } from '../../../platform/pdf/qr-code';
import type { TextLayer } from '../../../platform/pdf/text-layer';
import { CARD } from './layout';

export interface PrintedCard {
  name: string;
  staffNumber: string | null;
  department: string | null;
  /** With the backup code after it. */
  code: string;
  url: string;
}

export interface PrintedSheet {
  organisationName: string;
  productName: string;
  accent?: string;
  logo?: (Logo & { png: Uint8Array }) | null;
  /** Where a code is typed. */
  address: string;
  printedAt: number;
  cards: PrintedCard[];
}

// From the card's top left corner.
const EDGE = 11;
const FULL = CARD.width - 2 * EDGE;
const LOGO = { top: 8, width: 70, height: 16 };
const QR = { top: 70, side: 72 };
const COLUMN = { left: EDGE + QR.side + 10, width: FULL - QR.side - 10 };

const inGroups = (code: string) => code.replace(/.{4}(?!$)/g, '$&-');

/** Gives a function that draws one of the sheet's cards. What they share is set only once. */
export function cardPainter(doc: jsPDF, sheet: PrintedSheet, fonts: Fonts) {
  const { logo } = sheet;
  const accent = printColours(sheet.accent ?? DEFAULT_LOOK.accent).deep;
  const fit = (words: string | string[], size: number, style: Partial<TextStyle> = {}) =>
    fitText(
      words,
      { size, width: COLUMN.width, height: size * 1.3, colour: COLOURS.ink, ...style },
      fonts,
    );
  const muted = { colour: COLOURS.muted };
  const scale = logo ? Math.min(LOGO.width / logo.width, LOGO.height / logo.height) : 0;
  const logoWidth = logo ? logo.width * scale : 0;
  const heading = fit([sheet.organisationName, 'Training sign-in card'], 9, {
    ...{ width: FULL - (logo ? logoWidth + 8 : 0), height: 18, wrapAt: 7, colour: accent },
  });
  const scan = fit('Scan this with a camera, or go to', 9);
  const address = fit(sheet.address.replace(/^https:\/\//, ''), 10, {
    colour: accent,
    wrapAt: 5.5,
  });
  const type = fit('and type this code:', 9);
  const advice = fit('Choose a PIN the first time. Keep it secret.', 8.5);
  const printed = fit(`Printed ${ukDate(sheet.printedAt)}`, 7, muted);

  return (text: TextLayer, card: PrintedCard, { x, y }: { x: number; y: number }) => {
    /** Sets a block's lines flush left, about a middle line. */
    function set(block: Block, left: number, middle: number) {
      let top = y + middle - heightOf(block) / 2;
      for (const line of block.lines) {
        const alone = { ...block, lines: [line] };
        text.add(alone, x + left + (line.width * block.size) / 2, top);
        top += heightOf(alone);
      }
    }

    if (logo) {
      const height = logo.height * scale;
      const [left, top] = [
        x + CARD.width - EDGE - logoWidth,
        y + LOGO.top + (LOGO.height - height) / 2,
      ];
      doc.setFillColor(logo.backdrop).rect(left - 1.5, top - 1.5, logoWidth + 3, height + 3, 'F');
      doc.addImage(logo.png, 'PNG', left, top, logoWidth, height, 'logo', 'FAST');
    }
    set(heading, EDGE, LOGO.top + LOGO.height / 2);
    doc.setDrawColor(accent).setLineWidth(1);
    doc.line(x + EDGE, y + 28, x + EDGE + FULL, y + 28);

    set(fit(card.name, 16, { width: FULL, height: 23, wrapAt: 9.7 }), EDGE, 42);
    const facts = [card.staffNumber && `Staff number ${card.staffNumber}`, card.department];
    const known = facts.filter((fact) => typeof fact === 'string');
    if (known.length > 0) set(fit(known, 9, { ...muted, width: FULL, wrapAt: 5 }), EDGE, 58.5);

    drawQrCode(doc, card.url, x + EDGE, y + QR.top, QR.side);
    set(scan, COLUMN.left, 73.5);
    set(address, COLUMN.left, 84);
    set(type, COLUMN.left, 94.5);
    const code = inGroups(card.code.slice(0, CARD_CODE_LENGTH));
    set(fit(code, 15, { tracking: 0.03, wrapAt: 1 }), COLUMN.left, 109);
    set(advice, COLUMN.left, 123);
    const backup = `Backup code ${inGroups(card.code.slice(CARD_CODE_LENGTH))}`;
    set(fit(backup, 8, muted), COLUMN.left, 133);
    set(printed, COLUMN.left, 141.5);
  };
}
