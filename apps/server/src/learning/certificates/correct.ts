import { certificateSchema } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { aboutMember } from '../../people/members/find';
import type { Member } from '../../people/members/tables';
import { eventChanges } from '../../platform/events';
import { certificateCorrected } from '../events';
import { requireCertificate } from './find';
import { certificates } from './tables';

/** Changes the name alone. The number, the date and the verification address stay as they were. */
export async function correctName(
  deps: Deps,
  author: Author,
  member: Member,
  id: string,
  name: string,
) {
  const { orm, write } = deps.database;
  const certificate = certificateSchema.parse({
    ...(await requireCertificate(deps, member, id)),
    name,
  });
  const event = { type: 'certificate.corrected', ...aboutMember(member) };
  await write([
    orm.update(certificates).set({ name }).where(eq(certificates.id, id)),
    auditEvent(deps, author, { ...event, details: { certificateId: id } }),
    ...(await eventChanges(deps, certificateCorrected, { member, certificate })),
  ]);
}
