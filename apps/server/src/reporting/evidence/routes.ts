import { formatNumber } from '@cybershield/core';
import { z } from 'zod';
import { auditEvent } from '../../platform/audit/record';
import { certificates } from '../../learning/certificates/tables';
import { downloadReply } from '../../platform/exports/download';
import { zipOf } from '../../platform/exports/zip';
import { ApiError } from '../../platform/http/api-error';
import { route, type Route } from '../../platform/http/route';
import { idFilter } from '../../platform/http/sync-query';
import { perMinute } from '../../platform/limits/per-minute';
import { requirePastGroup } from '../../people/groups/find';
import { aboutOrganisation } from '../../people/organisations/operations';
import { readProgramme } from '../../programme/settings/settings';
import { withRole } from '../../people/sessions/guards';
import { issuedIn, packEntries } from './pack';
import { periodOf } from './period';

const PACKS_PER_MINUTE = 6;
const MOST_PDFS = 5000;

const day = z.iso
  .date('Enter a date')
  .refine((date) => date >= '2000', 'Enter a date from the year 2000 on');

/** Evidence stays available through a lapse. */
export function evidenceRoutes(): Route[] {
  const countPack = perMinute(PACKS_PER_MINUTE, 'evidence packs');
  return [
    route(
      {
        method: 'get',
        path: '/api/v1/organisation/evidence',
        access: withRole('admin', 'viewer'),
        query: z.object({
          from: day,
          to: day,
          groupId: idFilter.meta({ description: 'Only those who were in it, on any of the days.' }),
          certificates: z
            .enum(['true', 'false'])
            .default('true')
            .meta({ description: 'Whether to include each as a PDF.' }),
        }),
        isReport: true,
        docs: {
          id: 'getEvidencePack',
          summary: 'Download the evidence for a range of dates',
          reply: 'application/zip',
        },
      },
      async ({ c, deps, actor, query }) => {
        const { orm, write } = deps.database;
        const { organisationId } = actor;
        const period = periodOf(
          await readProgramme(deps, organisationId),
          query.from,
          query.to,
          deps.clock(),
          query.groupId ? await requirePastGroup(deps, organisationId, query.groupId) : undefined,
        );
        const { from, to } = period;
        const hasPdfs = query.certificates === 'true';
        const pdfs = hasPdfs ? await orm.$count(certificates, issuedIn(period)) : 0;
        if (pdfs > MOST_PDFS) {
          const fix = 'Choose fewer dates, or leave the PDFs out.';
          throw new ApiError(
            'LIMIT_REACHED',
            `A pack can hold ${formatNumber(MOST_PDFS)} certificates as PDFs, and these dates have ${formatNumber(pdfs)}. ${fix}`,
          );
        }
        await countPack(organisationId);
        await write([
          auditEvent(deps, actor, {
            type: 'evidence.exported',
            ...aboutOrganisation(organisationId),
            details: { from, to, group: period.groupName },
          }),
        ]);
        return downloadReply(
          c,
          `training-evidence-${from}-to-${to}.zip`,
          'application/zip',
          zipOf(packEntries(deps, period, hasPdfs)),
        );
      },
    ),
  ];
}
