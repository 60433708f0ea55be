import { join } from 'node:path';
import { productNameOf, type Brand } from '@cybershield/core';
import { findPrintLogo } from '../../people/branding/find';
import type { Deps } from '../../platform/deps';
import { attachment } from '../../platform/http/attachment';
import type { RequestContext } from '../../platform/http/context';
import { inDocumentsThread } from '../../platform/threads/documents';
import type { PrintedCertificate } from './pdf/wording';
import type { renderCertificate } from './pdf/render';

const drawCertificate = inDocumentsThread<typeof renderCertificate>('renderCertificate');

/** A PDF takes a tenth of a second to draw, so one person may not ask for them without end. */
export const DOWNLOADS_PER_MINUTE = 20;

export async function printCertificate(
  deps: Deps,
  certificate: Omit<PrintedCertificate, 'issuerName'>,
  brand: Brand | null,
) {
  const png = await findPrintLogo(deps, brand);
  const printed = {
    ...certificate,
    issuerName: productNameOf(brand),
    accent: brand?.colours.light.accent,
    signatory: brand?.signatory,
    logo: png && brand?.logo && { ...brand.logo, png },
  };
  const fonts = join(deps.assetsDir, 'fonts');
  return drawCertificate(certificate.organisationName, printed, fonts);
}

export const pdfReply = (c: RequestContext, pdf: Uint8Array, name: string) =>
  c.body(new Uint8Array(pdf), 200, {
    'Content-Type': 'application/pdf',
    'Content-Disposition': attachment(`Certificate ${name}`, '.pdf'),
  });
