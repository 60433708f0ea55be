import type { jsPDF } from 'jspdf';
import { create } from 'qrcode';
import { COLOURS } from './colours';

/** A square that a camera takes to the address. The caller leaves space around it. */
export function drawQrCode(doc: jsPDF, url: string, x: number, y: number, side: number): void {
  const { modules } = create(url, { errorCorrectionLevel: 'M' });
  const cell = side / modules.size;
  // One path for the whole code, so that no seam shows between its cells.
  doc.setFillColor(COLOURS.ink);
  for (let row = 0; row < modules.size; row++) {
    for (let column = 0; column < modules.size; column++) {
      if (modules.get(row, column)) doc.rect(x + column * cell, y + row * cell, cell, cell, null);
    }
  }
  doc.fill();
}
