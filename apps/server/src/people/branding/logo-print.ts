import { LOGO_LIMITS } from '@cybershield/core';
import { PNG } from 'pngjs';
import { logoRefusal, measureRaster } from './logo-file';

const [WHITE, DARK] = ['#ffffff', '#172033'];
const INTERLACE_BYTE = 28;

/** The size is checked first, and pngjs then inflates no more than that, unless it is interlaced. */
function decode(bytes: Buffer) {
  const { printWidth, printHeight } = LOGO_LIMITS;
  const size = measureRaster(bytes);
  const fits = size && size.width <= printWidth && size.height <= printHeight;
  const isPlain = bytes[INTERLACE_BYTE] === 0 && bytes.indexOf('IHDR', 13) < 0;
  try {
    if (fits && isPlain) return PNG.sync.read(bytes);
  } catch {
    // Refused below.
  }
  const limit = `at most ${printWidth} by ${printHeight} pixels`;
  throw logoRefusal(`The copy for print must be a PNG of ${limit}, and not interlaced.`);
}

/** A logo that is mostly pale where it meets its transparent background was drawn for a dark one. */
function backdropFor(pixels: Buffer): string {
  let [pale, other] = [0, 0];
  const isSolid = (at: number) => pixels.readUInt8(at + 3) > 200;
  for (let at = 4; at < pixels.length; at += 4) {
    if (!isSolid(at) || isSolid(at - 4)) continue;
    const [red = 0, green = 0, blue = 0] = pixels.subarray(at, at + 3);
    if (0.2126 * red + 0.7152 * green + 0.0722 * blue > 215) pale++;
    else other++;
  }
  return pale > other ? DARK : WHITE;
}

/**
 * The copy for e-mails and PDFs, encoded afresh so that neither can choke on it. It is laid on its
 * backdrop, since a mail program's dark mode would put its own behind a transparent one.
 */
export function preparePrint(bytes: Buffer) {
  const image = decode(bytes);
  const { data, width, height } = image;
  if (!data.some((value, at) => at % 4 === 3 && value > 0)) {
    throw logoRefusal('That image is blank.');
  }
  const backdrop = backdropFor(data);
  const [red = 0, green = 0, blue = 0] = Buffer.from(backdrop.slice(1), 'hex');
  const print = PNG.sync.write(image, { colorType: 2, bgColor: { red, green, blue } });
  return { print, width, height, backdrop };
}
