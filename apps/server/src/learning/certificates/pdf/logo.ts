import type { jsPDF } from 'jspdf';
import type { PrintedCertificate } from './wording';

const BOX = { top: 47, width: 150, height: 34, padding: 3 };

/** Draws the logo at the head of the page, and gives the position of its lower edge. */
export function drawLogo(
  doc: jsPDF,
  { png, backdrop, ...size }: NonNullable<PrintedCertificate['logo']>,
  centre: number,
): number {
  const scale = Math.min(BOX.width / size.width, BOX.height / size.height);
  const [width, height] = [size.width * scale, size.height * scale];
  const { top, padding } = BOX;
  const left = centre - width / 2;
  doc.setFillColor(backdrop);
  doc.rect(left - padding, top - padding, width + 2 * padding, height + 2 * padding, 'F');
  doc.addImage(png, 'PNG', left, top, width, height, undefined, 'FAST');
  return top + height + padding;
}
