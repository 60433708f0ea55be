import { and, eq, gt } from 'drizzle-orm';
import { findBrand } from '../../people/branding/find';
import { requireCertificate } from '../../learning/certificates/find';
import { printCertificate } from '../../learning/certificates/print';
import { certificates } from '../../learning/certificates/tables';
import { inPages } from '../../platform/db/pages';
import type { Deps } from '../../platform/deps';
import { stemFor } from '../../platform/http/attachment';
import { csvText } from '../../platform/exports/csv';
import type { Entry } from '../../platform/exports/zip';
import { noFigures } from './figures';
import { renderSummary } from './pdf/summary';
import { renderSyllabus } from './pdf/syllabus';
import type { Period } from './period';
import { assignmentsSheet } from './assignments-sheet';
import { certificatesSheet } from './certificates-sheet';
import { modulesSheet } from './modules-sheet';
import type { Pack } from './sheet';

export const issuedIn = (period: Period) =>
  and(
    eq(certificates.organisationId, period.organisationId),
    period.holds(certificates.issuedAt),
    period.includes(certificates.memberId),
  );

async function* certificateFiles({ deps, period, brand }: Pack): AsyncGenerator<Entry> {
  // One at a time, since each takes a while to draw.
  const each = inPages<{ id: string; memberId: string }>((last) =>
    deps.database.orm
      .select({ id: certificates.id, memberId: certificates.memberId })
      .from(certificates)
      .where(and(issuedIn(period), gt(certificates.id, last?.id ?? '')))
      .orderBy(certificates.id)
      .limit(1),
  );
  for await (const page of each) {
    for (const { id, memberId } of page) {
      const certificate = await requireCertificate(deps, { id: memberId }, id);
      const name = `certificates/${stemFor(`Certificate ${certificate.name}`)}-${certificate.number}.pdf`;
      yield { name, content: await printCertificate(deps, certificate, brand) };
    }
  }
}

/** The files of an evidence pack. The records come first, since the documents are counted from them. */
export async function* packEntries(
  deps: Deps,
  period: Period,
  hasPdfs: boolean,
): AsyncGenerator<Entry> {
  const pack = {
    deps,
    period,
    brand: await findBrand(deps, period.organisationId),
    figures: noFigures(),
  };
  yield { name: 'assignments.csv', content: csvText(assignmentsSheet(pack)) };
  yield { name: 'modules.csv', content: csvText(modulesSheet(pack)) };
  yield { name: 'certificates.csv', content: csvText(certificatesSheet(pack)) };
  yield { name: 'summary.pdf', content: await renderSummary(pack, hasPdfs) };
  yield { name: 'syllabus.pdf', content: await renderSyllabus(pack) };
  if (hasPdfs) yield* certificateFiles(pack);
}
