import { brandedTitle, type Brand } from '@cybershield/core';
import { ALL_COURSES_TITLE } from '../../learning/certificates/issue';
import { printCertificate } from '../../learning/certificates/print';
import type { Deps } from '../../platform/deps';
import { invitationEmail } from '../../people/invitations/send';
import { showEmail } from '../../people/mail/show-email';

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
