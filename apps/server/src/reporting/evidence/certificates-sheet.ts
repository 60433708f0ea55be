import { brandedTitle } from '@cybershield/core';
import { and, inArray } from 'drizzle-orm';
import { viewCertificate } from '../../learning/certificates/find';
import { certificates } from '../../learning/certificates/tables';
import type { Sheet } from '../../platform/exports/csv';
import { dayOf } from '../../people/calendar/calendar';
import { sheetOf, type Pack } from './sheet';

export function certificatesSheet(pack: Pack): Sheet {
  const { deps, period, brand, figures } = pack;
  return sheetOf(
    pack,
    ['Certificate', 'Name on it', 'Cycle', 'Issued', 'Number', 'Verify at'],
    (ids) =>
      deps.database.orm
        .select()
        .from(certificates)
        .where(and(inArray(certificates.memberId, ids), period.holds(certificates.issuedAt)))
        .orderBy(certificates.memberId, certificates.issuedAt),
    (stored) => {
      const title = brandedTitle(stored.title, brand);
      figures.certificates.set(title, (figures.certificates.get(title) ?? 0) + 1);
      // Excel would round a number of 18 digits.
      return [
        title,
        stored.name,
        stored.cycle,
        dayOf(stored.issuedAt, period.timeZone),
        `No. ${stored.number}`,
        viewCertificate(deps, stored, brand).verifyUrl,
      ];
    },
  );
}
