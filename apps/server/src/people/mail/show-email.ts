import type { Brand } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { type Email, layOut, withLogoInside } from '../../platform/mail/layout';
import { findPrintLogo } from '../branding/find';

/** An e-mail as it would be sent, for a browser to show. */
export async function showEmail(deps: Deps, brand: Brand | null, content: Email) {
  const { subject, html } = layOut(content, deps.settings.baseUrl, brand ?? undefined);
  const logo = (await findPrintLogo(deps, brand))?.toString('base64');
  return { subject, html: withLogoInside({ html, logo }) };
}
