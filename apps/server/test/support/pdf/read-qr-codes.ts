import jsQR from 'jsqr';
import { readPdf } from './read-pdf';

/** Each cell of a code is a move, three lines and a close. */
const CELL = 13;
const MOVE = 0;
const FEWEST_CELLS = 150;
const [SIDE, MARGIN] = [300, 30];

/** Paints a code's path, and reads it as a camera would. */
function scan(steps: number[]): string | undefined {
  const cells = Array.from({ length: steps.length / CELL }, (_, index) => {
    const at = index * CELL;
    return {
      left: steps[at + 1]!,
      top: steps[at + 2]!,
      right: steps[at + 7]!,
      bottom: steps[at + 8]!,
    };
  });
  const { left, top } = cells[0]!;
  const scale = (SIDE - 2 * MARGIN) / (Math.max(...cells.map(({ right }) => right)) - left);
  const pixel = (distance: number) => Math.round(MARGIN + distance * scale);
  const pixels = new Uint8ClampedArray(SIDE * SIDE * 4).fill(255);
  for (const cell of cells) {
    const [from, to] = [pixel(cell.left - left), pixel(cell.right - left)];
    for (let y = pixel(top - cell.top); y < pixel(top - cell.bottom); y++) {
      pixels.fill(0, (y * SIDE + from) * 4, (y * SIDE + to) * 4);
    }
  }
  return jsQR(pixels, SIDE, SIDE)?.data;
}

/** What the QR codes on a PDF's first page say, in the order of drawing. */
export async function readQrCodes(pdf: Uint8Array): Promise<string[]> {
  const isCode = (steps: number[]) =>
    steps.length >= FEWEST_CELLS * CELL &&
    steps.every((step, at) => at % CELL > 0 || step === MOVE);
  return (await readPdf(pdf)).paths.filter(isCode).flatMap((steps) => scan(steps) ?? []);
}
