import { DEFAULT_LOOK, printColours, ukDate } from '@cybershield/core';
import { jsPDF } from 'jspdf';
import { typedAddress } from '../typed-code';
import { COLOURS } from '../../../platform/pdf/colours';
import { fitText, heightOf, type TextStyle } from '../../../platform/pdf/fit-text';
import { loadFonts, type Fonts } from '../../../platform/pdf/fonts';
import { drawLogo } from './logo';
import { drawBorder, drawSeal } from './ornament';
import { drawQrCode } from '../../../platform/pdf/qr-code';
import { TextLayer } from '../../../platform/pdf/text-layer';
import { wording, type Paragraph, type PrintedCertificate } from './wording';

export type { PrintedCertificate };

/** Positions are in points from the top left of an A5 page, which is 595 by 420. */
const CENTRE = 595.28 / 2;
const COLUMN = { top: 51, bottom: 282, leastSpace: 5 };
const FOOT = { left: 128, right: 2 * CENTRE - 128, top: 295, qrSide: 54 };

/** Spreads the paragraphs down the column, shrinking them all alike if they are too tall for it. */
function setColumn(text: TextLayer, paragraphs: Paragraph[], from: number): void {
  const height = COLUMN.bottom - from;
  const shares = paragraphs.reduce((sum, { space }) => sum + space, 0);
  const natural = paragraphs.reduce((sum, { block }) => sum + heightOf(block), 0);
  const scale = Math.min(1, (height - shares * COLUMN.leastSpace) / natural);
  const share = (height - natural * scale) / shares;
  let top = from;
  for (const { block, space } of paragraphs) {
    top += space * share;
    text.add({ ...block, size: block.size * scale }, CENTRE, top);
    top += heightOf(block) * scale;
  }
}

function setFoot(doc: jsPDF, text: TextLayer, certificate: PrintedCertificate, fonts: Fonts) {
  const { signatory, number } = certificate;
  const day = ukDate(certificate.issuedAt);
  const label = { size: 8.5, width: 130, height: 12, colour: COLOURS.muted, italic: true };
  const value = { size: 11, width: 130, height: 14, colour: COLOURS.ink };
  const set = (words: string, style: TextStyle, centre: number, down: number) =>
    text.add(fitText(words, style, fonts), centre, FOOT.top + down);

  if (signatory) {
    const rule = FOOT.top + 34;
    doc.setDrawColor(COLOURS.muted).setLineWidth(0.4);
    doc.line(FOOT.left - 68, rule, FOOT.left + 68, rule);
    const signature = { ...value, size: 16, width: 150, height: 22, italic: true };
    set(signatory.name, signature, FOOT.left, 13);
    if (signatory.title) {
      set(signatory.title, { ...label, wrapAt: 8, width: 150, height: 24 }, FOOT.left, 38);
    }
    const line = { ...value, size: 8.5, width: 260, height: 11 };
    set(`Awarded on ${day} · Certificate number ${number}`, line, CENTRE, 66);
  } else {
    set('Awarded on', label, FOOT.left, 3);
    set(day, value, FOOT.left, 13.5);
    set('Certificate number', label, FOOT.left, 35);
    set(number, { ...value, size: 10, tracking: 0.03 }, FOOT.left, 45.5);
  }
  set('Scan or click to verify', label, FOOT.right, FOOT.qrSide + 5);
  const address = { ...value, size: 8.5, wrapAt: 6, width: 480, height: 12 };
  set(`Verify at ${typedAddress(certificate.verifyUrl)}`, address, CENTRE, 78);
}

/** The certificate as a one-page A5 landscape PDF. `fontsDir` is the server's `fonts` folder. */
export async function renderCertificate(
  certificate: PrintedCertificate,
  fontsDir: string,
): Promise<Uint8Array> {
  const { name, title, issuerName, organisationName, topics, signatory, logo } = certificate;
  const fonts = await loadFonts(
    fontsDir,
    [
      name,
      title,
      issuerName,
      organisationName,
      signatory?.name,
      signatory?.title,
      ...topics,
    ].join(),
  );
  const grand = certificate.courseId === null;

  const doc = new jsPDF({
    format: 'a5',
    orientation: 'landscape',
    unit: 'pt',
    compress: true,
    floatPrecision: 2,
    putOnlyUsedFonts: true,
  });
  doc.setProperties({ title: `Certificate of completion: ${title}`, author: issuerName });
  doc.setLanguage('en-GB');
  doc.viewerPreferences({ DisplayDocTitle: true });

  const colours = printColours(certificate.accent ?? DEFAULT_LOOK.accent);
  drawBorder(doc, grand, colours);
  drawSeal(doc, [CENTRE, FOOT.top + (signatory ? 28 : 32)], grand, colours);
  const qrLeft = FOOT.right - FOOT.qrSide / 2;
  drawQrCode(doc, certificate.verifyUrl, qrLeft, FOOT.top, FOOT.qrSide);
  doc.link(qrLeft, FOOT.top, FOOT.qrSide, FOOT.qrSide, {
    url: new URL(certificate.verifyUrl).href,
  });

  const top = logo ? drawLogo(doc, logo, CENTRE) + 2 : COLUMN.top;

  const text = new TextLayer(doc, fonts.roman.font);
  setColumn(text, wording(certificate, fonts, colours.deep), top);
  setFoot(doc, text, certificate, fonts);
  text.finish();
  return new Uint8Array(doc.output('arraybuffer'));
}
