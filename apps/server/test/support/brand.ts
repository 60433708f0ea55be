import { PNG } from 'pngjs';
import type { TestVisitor } from './visitor';

export const BRAND_PATH = '/organisation/brand';

export const FINCH = {
  productName: 'Finch Academy',
  accent: '#fdeb8a',
  radius: 0,
  signatoryName: 'Siân Hughes',
  signatoryTitle: 'Head of Information Security',
  contactName: 'the Finch Desk',
  contactEmail: 'desk@finch.example',
  contactPhone: '020 7946 0123',
};

/** A wordmark with a script in it, which would change the title of any page that it ran in. */
export const SVG_LOGO = `<?xml version="1.0"?><!-- A wordmark -->
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 330 60"><title>Logo</title>
<script>document.title = 'The script ran'</script>
<path d="M4 44C14 14 36 6 54 16l10 4-9 5C52 48 28 56 4 44z" fill="#d9a400"/>
<text x="72" y="42" font-family="serif" font-size="34" font-weight="700" fill="#222">Harbour Finch</text>
</svg>`;

/** A PNG with a transparent left half, and the right in one shade of grey. */
export function pngOf(width: number, height: number, shade = 0): Buffer {
  const image = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (pixel % width >= width / 2) image.data.set([shade, shade, shade, 255], pixel * 4);
  }
  return PNG.sync.write(image);
}

type Admin = Pick<TestVisitor, 'call'>;

export const sendLogo = (admin: Admin, file: Buffer | string, print = pngOf(40, 10)) =>
  admin.call('POST', `${BRAND_PATH}/logos`, {
    file: Buffer.from(file).toString('base64'),
    print: print.toString('base64'),
  });

/** Gives the admin's organisation a whole brand, and returns its logo. */
export async function brandAsFinch(admin: Admin): Promise<{ id: string; url: string }> {
  const { body: logo } = await sendLogo(admin, SVG_LOGO);
  const { outcome } = await admin.call('PUT', BRAND_PATH, { ...FINCH, logoId: logo.id });
  if (outcome !== '200') throw new Error(outcome);
  return logo;
}
