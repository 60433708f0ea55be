import { LOGO_LIMITS } from '@cybershield/core';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { ApiError } from '../../platform/http/api-error';

export const logoRefusal = (message: string) => new ApiError('LOGO_INVALID', message);

const RASTERS = [
  { type: 'image/png', format: PNG, ending: Buffer.from('IEND') },
  { type: 'image/jpeg', format: JPG, ending: Buffer.from([0xff, 0xd9]) },
];

/** Its type and size, if it is a PNG or a JPEG that has not been cut short. */
export function measureRaster(bytes: Buffer) {
  try {
    const found = RASTERS.find(({ format }) => format.validate(bytes));
    if (!found || !bytes.includes(found.ending)) return undefined;
    const { width, height } = found.format.calculate(bytes);
    return width > 0 && height > 0 ? { type: found.type, width, height } : undefined;
  } catch {
    return undefined;
  }
}

/** A declaration, a comment or a doctype, any of which may come before the root element. */
const PROLOGUE = /\s*(?:<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>)/gy;

function isSvg(bytes: Buffer): boolean {
  const root = bytes.toString().replace(PROLOGUE, '').trim();
  // Without the namespace, no browser would draw it.
  return /^<svg\s/.test(root) && root.includes('http://www.w3.org/2000/svg') && root.endsWith('>');
}

/** A logo's media type, judged by its bytes alone. */
export function requireLogoType(bytes: Buffer): string {
  if (bytes.length > LOGO_LIMITS.bytes) {
    throw logoRefusal(`That file is too large. The limit is ${LOGO_LIMITS.bytes / 1024} kB.`);
  }
  if (isSvg(bytes)) return 'image/svg+xml';
  const raster = measureRaster(bytes);
  if (!raster) throw logoRefusal('That file is not a PNG, JPEG or SVG image, or it is damaged.');
  const { type, width, height } = raster;
  if (Math.max(width, height) <= LOGO_LIMITS.side) return type;
  const limit = `The limit is ${LOGO_LIMITS.side} on each side.`;
  throw logoRefusal(`That image is ${width} by ${height} pixels. ${limit}`);
}
