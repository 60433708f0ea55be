import { brandedTitle, type Brand } from '@cybershield/core';
import { ALL_COURSES_TITLE } from '../../learning/certificates/issue';
import { printCertificate } from '../../learning/certificates/print';
import type { Deps } from '../../platform/deps';
import { invitationEmail } from '../../people/invitations/send';
import { layOut, withLogoInside, type Email } from '../../platform/mail/layout';
import { findPrintLogo } from '../../people/branding/find';

/** A letter as it would be sent, for a browser to show. */
export async function showEmail(deps: Deps, brand: Brand | null, letter: Email) {
  const { subject, html } = layOut(letter, deps.settings.baseUrl, brand ?? undefined);
  const logo = (await findPrintLogo(deps, brand))?.toString('base64');
  return { subject, html: withLogoInside({ html, logo }) };
}

export const sampleMail = (deps: Deps, brand: Brand, organisationName: string) =>
  showEmail(
    deps,
    brand,
    invitationEmail('Sam', organisationName, `${deps.settings.baseUrl}/invitation`),
  );

/** Its number and its verification address show that it certifies nobody. */
export function sampleCertificate(deps: Deps, brand: Brand, organisationName: string) {
  const [course] = deps.library.courses;
  const certificate = {
    ...{ id: 'sample', number: 'SAMPLE', name: 'Sam Sample', organisationName },
    courseId: course?.id ?? null,
    title: brandedTitle(course?.title ?? ALL_COURSES_TITLE, brand),
    topics: course?.modules.map(({ title }) => title) ?? [],
    issuedAt: new Date(deps.clock()).toISOString(),
    verifyUrl: `${deps.settings.baseUrl}/certificates/sample`,
  };
  return printCertificate(deps, certificate, brand);
}
